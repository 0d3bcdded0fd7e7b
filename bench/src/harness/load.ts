import { setTimeout } from "node:timers/promises";

/** Runs `task` for each index below `count`, with `width` under way at a time. */
export async function pool(
  count: number,
  width: number,
  task: (index: number) => Promise<unknown>,
): Promise<void> {
  let next = 0;
  const lane = async (): Promise<void> => {
    while (next < count) await task(next++);
  };
  await Promise.all(Array.from({ length: width }, lane));
}

/** Keeps `width` tasks under way for `ms`, and returns how many were done. */
export async function sustain(
  ms: number,
  width: number,
  task: (index: number) => Promise<unknown>,
): Promise<number> {
  let next = 0;
  let running = true;
  const lane = async (): Promise<void> => {
    do await task(next++);
    while (running);
  };
  const stop = setTimeout(ms).then(() => (running = false));
  await Promise.all([stop, ...Array.from({ length: width }, lane)]);
  return next;
}

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting until ${what}.`);
    await setTimeout(20);
  }
}
