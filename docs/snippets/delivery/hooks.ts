import type { Hooks } from "@surfacekit/server";

// createSurfaceServer({ authenticate, ...hooks })
export const hooks: Hooks = {
  onEvent(event) {
    if (event.type !== "call.settled" || event.outcome === "ok") return;
    const { name, outcome, mayHaveRun, surfaceId, instance, durationMs } = event;
    console.warn({ name, outcome, mayHaveRun, surfaceId, instance, durationMs });
  },
  onError(error, { reference, source, principal }) {
    console.error({ reference, source, principal }, error);
  },
};
