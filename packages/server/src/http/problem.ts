import type { Problem, SurfaceError, SurfaceErrorCode } from "@surfacekit/core";

const STATUSES: Partial<Record<SurfaceErrorCode, number>> = {
  invalid_json: 400,
  invalid_request: 400,
  invalid_manifest: 400,
  unauthenticated: 401,
  origin_not_allowed: 403,
  revoked: 403,
  not_found: 404,
  no_agent: 404,
  method_not_allowed: 405,
  replaced: 409,
  thread_lost: 409,
  stale_manifest: 412,
  limit_exceeded: 413,
  store_unavailable: 503,
  shutting_down: 503,
  surface_unavailable: 503,
};

/** With no `type`, RFC 9457 wants the status's own phrase as the title. */
const TITLES: Record<number, string> = {
  400: "Bad Request",
  401: "Unauthorized",
  403: "Forbidden",
  404: "Not Found",
  405: "Method Not Allowed",
  409: "Conflict",
  412: "Precondition Failed",
  413: "Content Too Large",
  429: "Too Many Requests",
  503: "Service Unavailable",
};

export function problemOf({ code, message, status: given }: SurfaceError): Problem {
  const status = given ?? STATUSES[code] ?? 500;
  return { title: TITLES[status] ?? "Internal Server Error", status, detail: message, code };
}
