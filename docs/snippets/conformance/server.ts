import { createServer } from "node:http";
import { conformanceAgent, PUBLIC_TOOL } from "@surfacekit/conformance";
import { createSurfaceServer, type SurfaceServer, visibility } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";

const server: SurfaceServer = createSurfaceServer({
  // For a test only: every token is its own principal.
  authenticate: ({ headers }) => headers.get("authorization"),
  agent: conformanceAgent((principal) => server.for(principal)),
  visibility: visibility().exposeTool(PUBLIC_TOOL),
  timing: { graceMs: 5000, heartbeatMs: 1000 },
});

createServer(toNodeHandler(server)).listen(3000, "127.0.0.1");
