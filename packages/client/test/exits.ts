// Connects, starts a call that never ends, and closes when told to. It must then exit by itself.
import { createSurface, defineTool } from "../src/index.ts";

const surface = createSurface({
  url: process.argv[2],
  tools: [defineTool({ name: "hang", description: "", execute: () => new Promise(() => {}) })],
});
await surface.connect();
process.stdin.resume().on("end", () => void surface.close({ drainMs: 20 }));
console.log((await surface.closed).code);
