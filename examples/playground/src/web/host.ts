import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { getRequestListener } from "@hono/node-server";
import { toHonoApp } from "@surfacekit/hono";
import type { Scope } from "@surfacekit/server";
import { Hono } from "hono";
import { type Controls, createDemoServer, PRINCIPAL } from "../demo/server.ts";
import { createLine } from "./line.ts";
import { loopbackOnly } from "./loopback.ts";
import { playgroundRoutes } from "./routes.ts";

export interface Host {
  readonly port: number;
  readonly origin: string;
  readonly scope: Scope;
  stop(): Promise<void>;
}

/** A new server, with nothing in its store, on loopback. Port 0 takes a free one. */
export async function startHost(controls: Controls, wantedPort: number): Promise<Host> {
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
  const { port } = http.address() as AddressInfo;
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
