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

/** Measures each size in turn, so that no two share the machine. */
export async function bySize<Size>(
  sizes: Size[],
  measure: (size: Size) => Promise<Row | Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (const size of sizes) rows.push(...[await measure(size)].flat());
  return rows;
}

export function scaled(count: number, { scale }: Effort): number {
  return Math.ceil(count * scale);
}

export function grouped(count: number): string {
  return count.toLocaleString("en");
}
