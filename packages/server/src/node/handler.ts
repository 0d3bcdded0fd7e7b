import type { IncomingMessage, ServerResponse } from "node:http";
import type { SurfaceServer } from "../server.ts";
import { NodeExchange, type NodeMount } from "./exchange.ts";

/**
 * A `node:http` request listener that serves the routes under `basePath`.
 *
 * @example
 * createServer(toNodeHandler(server)).listen(3000);
 */
export function toNodeHandler(
  server: SurfaceServer,
): (req: IncomingMessage, res: ServerResponse) => void {
  return (req, res) => serveNode(server, req, res, { context: req });
}

/** Serves one request, for an adapter to a framework that is built on `node:http`. */
export function serveNode(
  server: SurfaceServer,
  req: IncomingMessage,
  res: ServerResponse,
  mount: NodeMount,
): void {
  server.handle(new NodeExchange(req, res, mount));
}
