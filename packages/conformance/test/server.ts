import {
  createSurfaceServer,
  type SurfaceServer,
  type SurfaceServerOptions,
  visibility,
} from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { serveForTest } from "test-support/serve";
import { conformanceAgent, PUBLIC_TOOL } from "../src/index.ts";

/** The real server with the test agent, on a socket, until the test ends. */
export async function startServer(options: Partial<SurfaceServerOptions> = {}) {
  const server: SurfaceServer = createSurfaceServer({
    authenticate: (request) => request.headers.get("authorization"),
    agent: conformanceAgent((principal) => server.for(principal)),
    visibility: visibility().exposeTool(PUBLIC_TOOL),
    onError: () => {},
    ...options,
    timing: { heartbeatMs: 1000, graceMs: 600_000, ...options.timing },
  });
  const { origin } = await serveForTest(server, toNodeHandler(server));
  const target = {
    url: `${origin}/ag-ui`,
    headers: { authorization: "tester" },
    otherHeaders: { authorization: "other" },
    hook: true,
    timeoutMs: 25_000,
  };
  return { server, target };
}
