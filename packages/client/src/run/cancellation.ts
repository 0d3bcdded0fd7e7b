import { SurfaceError } from "@surfacekit/core";
import { describe } from "../text.ts";

export interface Cancellation {
  /** Its reason is always a `SurfaceError`. */
  signal: AbortSignal;
  /** Calls one of the application's listeners, and cancels the run if it throws. */
  notify: <T>(listener: ((value: T) => void) | undefined, value: T) => void;
  release: () => void;
}

/** Joins all that can end a run early: the surface, the application's signal and its listeners. */
export function createCancellation(surface: AbortSignal, given?: AbortSignal): Cancellation {
  const controller = new AbortController();
  const outside = AbortSignal.any(given ? [surface, given] : [surface]);

  function cancel(cause: unknown): void {
    const message = `The run was cancelled: ${describe(cause)}`;
    controller.abort(
      surface.aborted ? surface.reason : new SurfaceError("cancelled", message, { cause }),
    );
  }

  const onAbort = (): void => cancel(outside.reason);
  outside.addEventListener("abort", onAbort);
  if (outside.aborted) onAbort();

  return {
    signal: controller.signal,
    notify(listener, value) {
      try {
        listener?.(value);
      } catch (error) {
        cancel(error);
      }
    },
    release: () => outside.removeEventListener("abort", onAbort),
  };
}
