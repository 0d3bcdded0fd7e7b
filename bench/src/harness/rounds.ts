/** One contender, set up and ready. Each call gives one sample. */
export type Trial = () => Promise<number>;

export interface Metered {
  cpu(): Promise<number>;
}

/**
 * Samples the trials in turn, so that a change in the machine's pace meets them all, and returns
 * each one's median. A first round warms them up and does not count.
 */
export async function medians<Name extends string>(
  rounds: number,
  trials: Record<Name, Trial>,
): Promise<Record<Name, number>> {
  const entries = Object.entries<Trial>(trials).map(([name, trial]) => {
    return { name, trial, samples: [] as number[] };
  });
  for (let round = 0; round <= rounds; round++) {
    for (const { trial, samples } of entries) samples.push(await trial());
  }
  const pairs = entries.map(({ name, samples }) => [name, median(samples.slice(1))]);
  return Object.fromEntries(pairs) as Record<Name, number>;
}

export function median(samples: readonly number[]): number {
  return samples.toSorted((a, b) => a - b)[samples.length >> 1] ?? Number.NaN;
}

/** Microseconds of CPU, in all these processes together, for each unit that `work` reports done. */
export async function cpuPer(
  processes: readonly Metered[],
  work: () => Promise<number>,
): Promise<number> {
  const total = async (): Promise<number> =>
    (await Promise.all(processes.map((each) => each.cpu()))).reduce((a, b) => a + b);
  const before = await total();
  const units = await work();
  return ((await total()) - before) / units;
}
