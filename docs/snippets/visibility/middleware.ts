import { HttpAgent } from "@ag-ui/client";
import { memoryStore, visibility } from "@surfacekit/server";
import { visibilityMiddleware } from "@surfacekit/server/middleware";

// One store for all requests: it holds the private history.
const store = memoryStore();
const policy = visibility().exposeTool("web_search");

export function agentFor(userId: string): HttpAgent {
  const agent = new HttpAgent({ url: "http://127.0.0.1:8000/agent" });
  return agent.use(visibilityMiddleware({ store, principal: userId, visibility: policy }));
}
