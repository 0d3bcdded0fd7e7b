// A surface, in a process of its own. The server knows nothing of these tools until it connects.
import { createSurface, defineTool } from "@surfacekit/client";
import * as z from "zod";
const report = (what) => void process.send?.(what);
let posted = 0;
const sendMessage = defineTool({
  name: "bot.sendMessage",
  description: "Post to a channel",
  parameters: z.object({
    channel: z.string().meta({ examples: ["deploys"] }),
    text: z.string().meta({ examples: ["Hello from the agent"] }),
  }),
  execute({ channel, text }) {
    report({ did: `#${channel}: ${text}` });
    return { messageId: ++posted };
  },
});
const muteThread = defineTool({
  name: "bot.muteThread",
  description: "Mute a thread, once a person approves",
  parameters: z.object({ thread: z.string().meta({ examples: ["release-notes"] }) }),
  needsApproval: true,
  execute: ({ thread }) => ({ muted: thread }),
});
const surface = createSurface({
  url: String(process.argv[2]),
  id: "bot",
  tools: [sendMessage],
  onStatus: ({ state }) => report({ state }),
});
process.on("message", () => void surface.setTools([sendMessage, muteThread]));
process.on("disconnect", () => void surface.close());
await surface.connect();
