import { once } from "node:events";
import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { toHonoApp } from "@surfacekit/hono";
import { Hono } from "hono";
import { createLine } from "../web/line.ts";
import { loopbackOnly } from "../web/loopback.ts";
import { playgroundRoutes } from "../web/routes.ts";
import { createDemoServer, PRINCIPAL } from "./server.ts";
/** A new server, with nothing in its store, on loopback. Port 0 takes a free one. */
export async function startHost(controls, wantedPort) {
  const server = createDemoServer(controls);
  const scope = server.for(PRINCIPAL);
  const line = createLine();
  const app = new Hono()
    .use(loopbackOnly)
    .use("/ag-ui/*", line.middleware)
    .route("/ag-ui", toHonoApp(server))
    .route("/", playgroundRoutes(scope, controls, line));
  const listener = getRequestListener(app.fetch);
  const http = createServer((req, res) => void listener(req, res)).listen(wantedPort, "127.0.0.1");
  await once(http, "listening");
  const { port } = http.address();
  return {
    port,
    origin: `http://127.0.0.1:${port}`,
    scope,
    async stop() {
      await server.close();
      http.close().closeAllConnections();
      await once(http, "close");
    },
  };
}
