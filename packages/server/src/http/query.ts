import { SurfaceError } from "@surfacekit/core";
import type { Visitor } from "../registry/rules.ts";

export interface Query extends Visitor {
  readonly surfaceId: string | undefined;
  readonly serial: number | undefined;
  readonly watch: boolean;
}

const MAX_ID_LENGTH = 256;

export function parseQuery(params: URLSearchParams): Query {
  // A watcher taken for a surface would take over the id, so there is no guessing here.
  const watch = params.get("watch")?.toLowerCase() ?? "false";
  if (watch !== "true" && watch !== "false") {
    throw new SurfaceError("invalid_request", "?watch must be true or false.");
  }
  return {
    surfaceId: idIn(params, "surface"),
    instance: idIn(params, "instance"),
    ageMs: numberIn(params, "age"),
    serial: numberIn(params, "serial"),
    watch: watch === "true",
  };
}

function numberIn(params: URLSearchParams, name: string): number | undefined {
  const digits = params.get(name);
  if (digits === null) return undefined;
  if (/^\d{1,13}$/.test(digits)) return Number(digits);
  throw new SurfaceError("invalid_request", `?${name} must be a whole number of up to 13 digits.`);
}

function idIn(params: URLSearchParams, name: string): string | undefined {
  const id = params.get(name);
  if (id === null) return undefined;
  if (id.length > 0 && id.length <= MAX_ID_LENGTH) return id;
  throw new SurfaceError("invalid_request", `?${name} must be 1 to ${MAX_ID_LENGTH} characters.`);
}
