import { LangGraphAgent } from "@ag-ui/langgraph";
import { v5 as uuid } from "@langchain/core/utils/uuid";
import { createSurfaceServer, visibility } from "@surfacekit/server";
import { userOf } from "../shop.ts";

// Any fixed UUID.
const THREADS = "6f1d1c0e-3b0a-4c55-9a57-0d3c8e2b7a41";

export const config = {
  deploymentUrl: process.env.LANGGRAPH_URL ?? "http://127.0.0.1:2024",
  graphId: "support",
  emitInterruptOutcome: true,
};

export const server = createSurfaceServer({
  authenticate: userOf,
  // LangGraph gives a thread to whoever names it, so each user gets thread ids of their own.
  agent: (_input, { principal }) =>
    new LangGraphAgent(config).use((input, next) =>
      next.run({ ...input, threadId: uuid(JSON.stringify([principal, input.threadId]), THREADS) }),
    ),
  visibility: visibility().exposeTool("web_search").describeInterrupts("Approve the refund?"),
});
