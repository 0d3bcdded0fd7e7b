import { SurfaceError } from "@surfacekit/core";
import type { Visitor } from "../registry/rules.ts";

export interface Query extends Visitor {
  readonly surfaceId: string | undefined;
  readonly watch: boolean;
}

const MAX_ID_LENGTH = 256;

export function parseQuery(params: URLSearchParams): Query {
  const age = params.get("age");
  if (age !== null && !/^\d{1,13}$/.test(age)) {
    throw new SurfaceError("invalid_request", "?age must be a whole number of milliseconds.");
  }
  // A watcher taken for a surface would take over the id, so there is no guessing here.
  const watch = params.get("watch")?.toLowerCase() ?? "false";
  if (watch !== "true" && watch !== "false") {
    throw new SurfaceError("invalid_request", "?watch must be true or false.");
  }
  return {
    surfaceId: idIn(params, "surface"),
    instance: idIn(params, "instance"),
    ageMs: age === null ? undefined : Number(age),
    watch: watch === "true",
  };
}

function idIn(params: URLSearchParams, name: string): string | undefined {
  const id = params.get(name);
  if (id === null) return undefined;
  if (id.length > 0 && id.length <= MAX_ID_LENGTH) return id;
  throw new SurfaceError("invalid_request", `?${name} must be 1 to ${MAX_ID_LENGTH} characters.`);
}
