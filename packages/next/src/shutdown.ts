import type { SurfaceServer } from "@surfacekit/server";

/**
 * On a signal, `next start` stops listening and waits for every open response. Left open, streams
 * would hold the process up, and keep their surfaces from finding the next one.
 */
export function closeWithNext(server: SurfaceServer, drainMs: number): void {
  // `next dev` cuts its connections, and the edge runtime has no signals.
  if (process.env.NODE_ENV !== "production" || process.env.NEXT_RUNTIME !== "nodejs") return;
  for (const signal of ["SIGTERM", "SIGINT"]) {
    // A first listener would take the place of the default, which is to exit.
    if (process.listenerCount(signal) > 0)
      process.once(signal, () => void server.close({ drainMs }));
  }
}
