import { HttpAgent } from "@ag-ui/client";
import { createSurfaceServer, visibility } from "@surfacekit/server";
import { userOf } from "./shop.ts";

export const server = createSurfaceServer({
  authenticate: userOf,
  // A function makes an agent for each run, so the remote one can be told whose run it is.
  agent: (_input, { principal }) =>
    new HttpAgent({
      url: process.env.AGENT_URL ?? "http://127.0.0.1:8000/agent",
      headers: { "x-user-id": encodeURIComponent(principal) },
    }),
  visibility: visibility().exposeTool("web_search").describeInterrupts("Approve the refund?"),
});
