import { serveWeb, type SurfaceServer } from "@surfacekit/server";
import { Hono } from "hono";
import { cloneRawRequest } from "hono/request";
import type { StatusCode } from "hono/utils/http-status";

/**
 * A Hono app that serves the routes wherever it is mounted, on any runtime. `authenticate` gets `c`
 * as its second argument.
 *
 * @example
 * app.route("/ag-ui", toHonoApp(server));
 */
export function toHonoApp(server: SurfaceServer): Hono {
  return new Hono().on("ALL", ["/:surfacekitPath{.+}", "/*"], async (c) => {
    // Hono keeps a body that middleware has read. On Node, asking `bodyUsed` can start a read.
    const request =
      Object.keys(c.req.bodyCache).length > 0 ? await cloneRawRequest(c.req) : c.req.raw;
    return serveWeb(server, request, {
      path: c.req.param("surfacekitPath") ?? "",
      context: c,
      newResponse: (body, { status, headers }) =>
        c.newResponse(body, status as StatusCode, headers),
    });
  });
}
