import type { SurfaceServer } from "@surfacekit/server";
import { Cron } from "croner";
import { BOT } from "./server.ts";

/** Has the agent start a conversation on a schedule. No client asks for these runs. */
export function scheduleCheckIn(server: SurfaceServer, pattern: string, channel: string): Cron {
  const content = `Ask ${channel} what everyone is working on today, in one cheerful line.`;

  // `protect` skips a check-in while the last one still waits for its approval.
  return new Cron(pattern, { protect: true, catch: (error) => console.error(error) }, async () => {
    await server.for(BOT).run({
      messages: [{ id: crypto.randomUUID(), role: "user", content }],
      // If the bot is away, this waits for it, then fails without spending a token.
      requireTools: ["slack.sendMessage"],
    });
  });
}
