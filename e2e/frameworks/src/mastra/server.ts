import { MastraAgent } from "@ag-ui/mastra";
import { createSurfaceServer, visibility } from "@surfacekit/server";
import { userOf } from "../shop.ts";
import { supportAgent } from "./agent.ts";

export const agent = supportAgent();

export const server = createSurfaceServer({
  authenticate: userOf,
  // Mastra keeps memory per resource, so each user is one.
  agent: (_input, { principal }) => new MastraAgent({ agent, resourceId: principal }),
  visibility: visibility().exposeTool("web_search").describeInterrupts("Approve the refund?"),
});
