import { serveWeb, SurfaceError, type SurfaceServer } from "@surfacekit/server";
import { closeWithNext } from "./shutdown.ts";

export interface NextOptions {
  /** The route's `maxDuration`, in seconds. Streams end before it. Default 300, as on Vercel. */
  maxDuration?: number | undefined;
  /** How long runs and calls may take to finish once `next start` is told to stop. Default 5 s. */
  drainMs?: number | undefined;
}

/** A route handler's second argument, which is `authenticate`'s too. */
export interface RouteContext {
  params: Promise<Record<string, string | string[] | undefined>>;
}

export type NextHandler = (request: Request, context: RouteContext) => Promise<Response>;

export type NextHandlers = Record<"GET" | "POST" | "DELETE" | "OPTIONS", NextHandler>;

/** The host's clock also counts a cold start and `authenticate`. */
const MARGIN_MS = 10_000;

/**
 * The handlers for an optional catch-all route, in any folder.
 *
 * @example
 * // app/ag-ui/[[...path]]/route.ts
 * export const { GET, POST, DELETE, OPTIONS } = toNextHandlers(server);
 */
export function toNextHandlers(
  server: SurfaceServer,
  { maxDuration = 300, drainMs = 5000 }: NextOptions = {},
): NextHandlers {
  if (typeof maxDuration !== "number" || !(maxDuration > 0)) {
    throw new SurfaceError("invalid_options", "maxDuration must be a number of seconds above 0.");
  }
  const maxStreamMs = Math.max(maxDuration * 1000 - MARGIN_MS, maxDuration * 500);
  closeWithNext(server, drainMs);

  const handler: NextHandler = async (request, context) => {
    // Outside a dynamic route there are no params, and the server's basePath applies.
    const params = await context?.params;
    // Whatever its name, the catch-all is the one list among them.
    const path = params && (Object.values(params).find(Array.isArray) ?? []).join("/");
    return serveWeb(server, request, { path, context, maxStreamMs });
  };
  return { GET: handler, POST: handler, DELETE: handler, OPTIONS: handler };
}
