export type Timer = ReturnType<typeof setTimeout>;

/** `setTimeout`, without the overflow that makes a very long delay fire at once. */
export function after(ms: number, action: () => void): Timer {
  return setTimeout(action, Math.min(ms, 2 ** 31 - 1));
}

/** Resolves after `ms`, or as soon as `signal` aborts. */
export function sleep(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal.removeEventListener("abort", wake);
      resolve();
    };
    const timer = after(ms, wake);
    signal.addEventListener("abort", wake);
    if (signal.aborted) wake();
  });
}

/** The wait before a retry: at most 100 ms at first, doubling to 5 s, and jittered by half. */
export function backoff(failures: number): number {
  return Math.round(Math.min(50 * 2 ** failures, 2500) * (1 + Math.random()));
}
