/** How long and how large to measure. */
export interface Effort {
  readonly rounds: number;
  /** The length of one sample. */
  readonly ms: number;
  /** Multiplies the numbers of clients, events and messages. */
  readonly scale: number;
}

export interface Row {
  readonly label: string;
  readonly unit: string;
  readonly ours: number;
  readonly peer: string;
  readonly theirs: number;
  /** Default: less is better. */
  readonly better?: "more";
}

/** Whatever it starts belongs to `owner`. */
export type Measure = (effort: Effort, owner: AsyncDisposableStack) => Promise<Row[]>;

export function scaled(count: number, { scale }: Effort): number {
  return Math.ceil(count * scale);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
