import { writeFile } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import type { CutRow } from "../measures/cuts.ts";
import type { Row } from "../measures/measure.ts";
import { ratioOf } from "./table.ts";

export interface Results {
  readonly main: Row[];
  readonly wide: Row[];
  readonly cuts: CutRow[];
}

const FILE = new URL("../../../docs/src/data/benchmarks.json", import.meta.url);

const rounded = (value: number): number => Number(value.toPrecision(3));

/** Writes the figures that the docs page shows. */
export async function save({ main, wide, cuts }: Results): Promise<void> {
  const shown = (row: Row): Row & { ratio: number } => {
    const { ours, theirs } = row;
    return { ...row, ours: rounded(ours), theirs: rounded(theirs), ratio: rounded(ratioOf(row)) };
  };
  const machine = `Node ${process.versions.node} on ${availableParallelism()} cores (${cpus()[0]?.model})`;
  const data = { machine, main: main.map(shown), wide: wide.map(shown), cuts };
  await writeFile(FILE, `${JSON.stringify(data, null, 2)}\n`);
}
