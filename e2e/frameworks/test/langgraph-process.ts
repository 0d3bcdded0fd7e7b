// LangGraph's development server, in a process of its own: its workers cannot be stopped.
import "./offline.ts";
import { fileURLToPath } from "node:url";

const { startServer } = await import("@langchain/langgraph-api/server");

// The server only logs these, and the refusal of an outside connection is one.
process.on("uncaughtException", () => process.exit(1));
process.on("disconnect", () => process.exit());

const folder = fileURLToPath(new URL("../src/langgraph/", import.meta.url));
const { host } = await startServer({
  host: "127.0.0.1",
  port: 0,
  // Each sleeps for up to a second between looks at the queue.
  nWorkers: 64,
  cwd: process.cwd(),
  graphs: { support: `${folder}graph.ts:graph`, handBuilt: `${folder}hand-built.ts:graph` },
});
process.send!(`http://${host}`);
