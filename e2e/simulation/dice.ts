export type Dice = ReturnType<typeof createDice>;

/** Every choice in a schedule comes from here, so that its seed replays it. */
export function createDice(seed: number) {
  let state = seed;
  /** SplitMix32, whose streams differ even for neighbouring seeds. */
  function random() {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  }
  const below = (n: number) => Math.floor(random() * n);
  return {
    random,
    below,
    chance: (probability: number) => random() < probability,
    pick: <T>(items: readonly T[]) => items[below(items.length)]!,
    /** Up to `maxMs`, with each order of magnitude as likely as the next: races need short ones. */
    duration: (maxMs: number) => Math.floor((maxMs + 1) ** random()) - 1,
  };
}

export const sleep = (ms: number) =>
  ms > 0 ? new Promise<void>((resolve) => setTimeout(resolve, ms)) : Promise.resolve();
