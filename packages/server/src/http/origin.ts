import { SurfaceError } from "@surfacekit/core";
import { clip } from "../validate.ts";
import type { Exchange, ResponseHeaders } from "./exchange.ts";

const NO_HEADERS: ResponseHeaders = {};

/** Brings `allowedOrigins` into the form that browsers send. */
export function parseOrigins(origins: readonly string[] = []): ReadonlySet<string> {
  return new Set(
    origins.map((origin) => {
      const url = URL.parse(origin);
      if (url?.host && !origin.includes("*")) return `${url.protocol}//${url.host}`;
      const message = `allowedOrigins takes exact origins such as "https://app.example", not "${origin}".`;
      throw new SurfaceError("invalid_options", message);
    }),
  );
}

/**
 * Refuses a browser's request from another origin, which would carry the user's cookies. For an
 * allowed one it returns the CORS headers.
 */
export function checkOrigin(exchange: Exchange, allowed: ReadonlySet<string>): ResponseHeaders {
  const origin = exchange.header("origin");
  if (origin !== undefined && allowed.has(origin)) {
    return {
      "access-control-allow-origin": origin,
      "access-control-allow-credentials": "true",
      "access-control-expose-headers": "etag",
      vary: "origin",
    };
  }
  if (isOwn(exchange, origin)) return NO_HEADERS;
  const from = origin === undefined ? "another origin" : `the origin ${clip(origin)}`;
  throw new SurfaceError(
    "origin_not_allowed",
    `Requests from ${from} are refused. Add it to the server's allowedOrigins.`,
  );
}

export function preflightHeaders(exchange: Exchange, methods: string): ResponseHeaders {
  return {
    allow: methods,
    "access-control-allow-methods": methods,
    "access-control-allow-headers": exchange.header("access-control-request-headers") ?? "",
    "access-control-max-age": "7200",
  };
}

function isOwn(exchange: Exchange, origin: string | undefined): boolean {
  // A browser's own word holds behind any proxy, and covers requests with no Origin, such as <img>.
  const site = exchange.header("sec-fetch-site");
  if (site !== undefined) return site === "same-origin" || site === "none";
  if (origin === undefined) return true;

  const host = URL.parse(origin)?.host;
  const forwarded = exchange.header("x-forwarded-host")?.split(",")[0]?.trim();
  const own = [exchange.header("host") ?? exchange.url.host, forwarded];
  return host !== undefined && own.some((name) => name?.toLowerCase() === host);
}
