import { LangGraphAgent } from "@ag-ui/langgraph";
import { createSurfaceServer, visibility } from "@surfacekit/server";
import { userOf } from "../shop.ts";
import { ownThreads } from "./own-threads.ts";

export const config = {
  deploymentUrl: process.env.LANGGRAPH_URL ?? "http://127.0.0.1:2024",
  graphId: "support",
  emitInterruptOutcome: true,
};

export const server = createSurfaceServer({
  authenticate: userOf,
  agent: (_input, { principal }) => new LangGraphAgent(config).use(ownThreads(principal)),
  visibility: visibility().exposeTool("web_search").describeInterrupts("Approve the refund?"),
});
