// A surface for a test to kill or freeze. It reports its statuses and each start of a handler.
import { createSurface, defineTool } from "@surfacekit/client";

const report = (value: unknown) => console.log(JSON.stringify(value));
const execute = ({ hang }: any) => (report("started"), hang ? new Promise(() => {}) : "done");

process.stdin.resume().on("end", () => process.exit());
await createSurface({
  url: process.argv[2]!,
  id: "worker",
  tools: [defineTool({ name: "work", description: "Hangs when asked to", execute })],
  onStatus: ({ state }) => state === "connected" && report(state),
}).connect();
