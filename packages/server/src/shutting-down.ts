import { SurfaceError } from "@surfacekit/core";

/** The refusal of work that another instance can take. */
export function shuttingDown(): SurfaceError {
  return new SurfaceError("shutting_down", "The server is shutting down. Try again.");
}
