import { type Scope, SurfaceError } from "@surfacekit/server";

export async function announce(bot: Scope, text: string): Promise<"sent" | "retry" | "check"> {
  try {
    await bot.callTool("slack.sendMessage", { channel: "#ops", text });
    return "sent";
  } catch (error) {
    if (!(error instanceof SurfaceError)) throw error;
    if (error.mayHaveRun) return "check"; // A retry could post it twice.
    if (error.code === "surface_unavailable" || error.code === "timeout") return "retry";
    throw error;
  }
}
