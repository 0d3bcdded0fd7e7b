import { type Scope, SurfaceError } from "@surfacekit/server";

export async function announce(bot: Scope, text: string): Promise<"sent" | "retry" | "check"> {
  try {
    await bot.callTool("slack.sendMessage", { channel: "#releases", text });
    return "sent";
  } catch (error) {
    if (!(error instanceof SurfaceError)) throw error;
    // The message may be in the channel already, and a second call would post it again.
    if (error.mayHaveRun) return "check";
    if (error.code === "surface_unavailable") return "retry";
    throw error;
  }
}
