import { SurfaceError, type Problem } from "@surfacekit/core";
import { describe, parseJson } from "../text.ts";

/** The error for a status outside 2xx. A proxy's refusal has no problem document. */
export function refusal(target: string, status: number, body: string): SurfaceError {
  const { code, detail }: Partial<Problem> = parseJson(body) ?? {};
  const guess = status === 401 ? "unauthenticated" : "connection_failed";
  return new SurfaceError(
    (detail && code) || (status === 413 ? "limit_exceeded" : guess),
    `${target} got ${status}: ${detail ?? "check the url, the headers and any proxy."}`,
    { status },
  );
}

/** The error for a request that broke off. */
export function breakage(target: string, cause: unknown): SurfaceError {
  if (cause instanceof SurfaceError) return cause;
  // `fetch` says only "fetch failed", and keeps the reason in its own cause.
  const reason = describe((cause as Error | undefined)?.cause ?? cause);
  return new SurfaceError("connection_failed", `${target} failed: ${reason}`, { cause });
}

/** Whether the same request may succeed later. */
export function isTransient({ code, status }: SurfaceError): boolean {
  return status ? status === 408 || status === 429 || status >= 500 : code !== "invalid_options";
}

/** Whether the server wants no more of this instance, whatever it sends. */
export function isFinal({ code }: SurfaceError): boolean {
  return ["replaced", "revoked", "unauthenticated", "origin_not_allowed"].includes(code);
}
