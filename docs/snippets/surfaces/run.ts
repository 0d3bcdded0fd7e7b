import { runAgent } from "@surfacekit/client";
import { surface } from "./surface.ts";

const { messages } = await runAgent(surface, {
  threadId: "stretch",
  messages: [{ id: "1", role: "user", content: "Remind me to stretch" }],
  onEvent: (event) => console.log(event.type),
});
console.log(messages.at(-1)?.content);
