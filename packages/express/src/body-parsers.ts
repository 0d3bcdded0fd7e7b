import { SurfaceError } from "@surfacekit/server";
import type { Request } from "express";

const MOUNT_FIRST = "mount toExpressHandler before the parser";

/** What middleware that read the request has left of its body. */
export function parsedBody(req: Request): unknown {
  const body: unknown = req.body;
  if (typeof body === "string" || body instanceof Uint8Array) return body;
  // `curl -d` labels JSON as a form, and decoding it as one garbles every `+`, `&` and `%`.
  if (req.is("urlencoded")) {
    const message = `A body parser read this body as a form. Send it as application/json, or ${MOUNT_FIRST}.`;
    throw new SurfaceError("invalid_request", message);
  }
  if (body !== undefined || req.headers["content-length"] === "0") return body;
  const message = "Middleware read this body and kept none of it. Mount toExpressHandler first.";
  throw new SurfaceError("invalid_request", message);
}

/** Restates a body parser's complaint about the input. Any other error is the application's. */
export function parserRefusal(cause: unknown): SurfaceError | undefined {
  if (!(cause instanceof Error && "type" in cause)) return undefined;
  switch (cause.type) {
    case "entity.parse.failed":
      return new SurfaceError("invalid_json", `The body is not JSON: ${cause.message}.`, { cause });
    case "entity.too.large": {
      const limit = "limit" in cause ? ` of ${String(cause.limit)} bytes` : "";
      const message = `The body is over the limit${limit} of an Express body parser. Raise its limit option, or ${MOUNT_FIRST}.`;
      return new SurfaceError("limit_exceeded", message, { cause });
    }
    case "charset.unsupported":
    case "encoding.unsupported":
    case "parameters.too.many":
    case "querystring.parse.rangeError": {
      const message = `An Express body parser refused the body: ${cause.message}. Send UTF-8 as application/json.`;
      return new SurfaceError("invalid_request", message, { cause });
    }
    default:
      return undefined;
  }
}
