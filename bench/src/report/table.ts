import type { CutRow } from "../measures/cuts.ts";
import { grouped, type Row } from "../measures/measure.ts";

/** How many times better Surfacekit did. Below 1, the peer won. */
export function ratioOf({ ours, theirs, better }: Row): number {
  return better === "more" ? ours / theirs : theirs / ours;
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const ratio = new Intl.NumberFormat("en", { maximumSignificantDigits: 2 });

export function times(row: Row): string {
  return `${ratio.format(ratioOf(row))}x`;
}

export const ROW_HEADING = ["Measure", "Surfacekit", "Peer", "Peer's figure", "Ratio"];
export const CUT_HEADING = ["Under cuts", "Calls", "Lost", "Run twice"];

export function cellsOf(row: Row): string[] {
  const amount = (value: number): string => `${figure.format(value)} ${row.unit}`;
  return [row.label, amount(row.ours), row.peer, amount(row.theirs), times(row)];
}

export function cutCellsOf({ label, calls, lost, twice }: CutRow): string[] {
  return [label, ...[calls, lost, twice].map(grouped)];
}

const WIDTHS = [54, 11, 17, 14];

export function print(cells: readonly string[]): void {
  console.log(cells.map((cell, at) => cell.padEnd(WIDTHS[at] ?? 0)).join(" "));
}

export function markdown(heading: readonly string[], rows: readonly string[][]): string {
  const lines = [heading, heading.map(() => "---"), ...rows];
  return lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
