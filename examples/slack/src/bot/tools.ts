import type { webApi } from "@slack/bolt";
import { defineTool, type SurfaceTool } from "@surfacekit/client";
import * as z from "zod";
import { Caller } from "./caller.ts";
import { inertMessage } from "./inert.ts";
import type { Threads } from "./threads.ts";

/** What the agent can do in Slack. Add a tool here, and the agent has it when the bot restarts. */
export function slackTools(slack: webApi.WebClient, threads: Threads): SurfaceTool[] {
  return [
    defineTool({
      name: "slack.sendMessage",
      description: "Post a message to a channel. A person approves it first.",
      parameters: z.object({
        channel: z.string().describe("A channel's #name or id"),
        text: z.string().min(1).max(2000),
      }),
      needsApproval: true,
      async execute({ channel, text }) {
        const { ts } = await slack.chat.postMessage({ channel, ...inertMessage(text) });
        return { posted: true, ts };
      },
    }),

    defineTool({
      name: "slack.muteThread",
      description: "Stop answering in this thread, until someone mentions you there again.",
      // No parameters: the thread is the caller's, so a model cannot mute anyone else's.
      execute(_args, { caller }) {
        if (!caller) throw new Error("This run did not start in a thread.");
        threads.mute(Caller.parse(caller));
        return "Muted.";
      },
    }),
  ];
}
