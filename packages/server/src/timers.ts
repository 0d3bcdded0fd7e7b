import { MAX_DELAY_MS } from "./settings.ts";

export type Timer = ReturnType<typeof setTimeout>;

/** A timer for tidying up, which does not keep a process alive. Some runtimes have no `unref`. */
export function background(task: () => void, delayMs: number): Timer {
  const timer = setTimeout(task, Math.min(delayMs, MAX_DELAY_MS));
  timer.unref?.();
  return timer;
}

/** Waits for `work`, but no longer than `ms`. */
export async function atMost(ms: number, work: Promise<unknown>): Promise<void> {
  const late = Promise.withResolvers<void>();
  const timer = setTimeout(late.resolve, Math.min(ms, MAX_DELAY_MS));
  try {
    await Promise.race([work, late.promise]);
  } finally {
    clearTimeout(timer);
  }
}
