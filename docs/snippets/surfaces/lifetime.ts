import { defineTool } from "@surfacekit/client";
import { notify, surface } from "./surface.ts";

const time = defineTool({
  name: "desktop.time",
  description: "Tell the user's local time",
  execute: () => new Date().toString(),
});
await surface.setTools([notify, time]);

process.once("SIGTERM", () => void surface.close({ drainMs: 10_000 }));

const reason = await surface.closed;
console.log(reason.code, reason.message);
