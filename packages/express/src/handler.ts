import type { SurfaceServer } from "@surfacekit/server";
import { serveNode } from "@surfacekit/server/node";
import type { ErrorRequestHandler, RequestHandler } from "express";
import { parsedBody, parserRefusal } from "./body-parsers.ts";

/**
 * Middleware that serves the routes wherever it is mounted. `authenticate` gets `req` as its second
 * argument. It is a pair, since Express shows a body parser's errors to error handlers alone.
 *
 * @example
 * app.use("/ag-ui", toExpressHandler(server));
 */
export function toExpressHandler(server: SurfaceServer): [RequestHandler, ErrorRequestHandler] {
  return [
    (req, res) => {
      const body = req.readableEnded ? () => parsedBody(req) : undefined;
      serveNode(server, req, res, { path: req.path, context: req, body });
    },
    (error: unknown, req, res, next) => {
      // Express has skipped all middleware since the error, guards included: never serve from here.
      const refusal = parserRefusal(error);
      if (refusal) serveNode(server, req, res, { refusal });
      else next(error);
    },
  ];
}
