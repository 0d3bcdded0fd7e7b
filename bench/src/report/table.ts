import type { CutRow } from "../measures/cuts.ts";
import type { Row } from "../measures/measure.ts";

/** How many times better Surfacekit did. Below 1, the peer won. */
export function ratioOf({ ours, theirs, better }: Row): number {
  return better === "more" ? ours / theirs : theirs / ours;
}

const figure = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

function line(cells: readonly string[], widths: readonly number[]): string {
  return cells.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" ");
}

const ROW_WIDTHS = [56, 11, 17, 11];
const CUT_WIDTHS = [56, 11, 17];

export const ROW_HEADING = line(["", "Surfacekit", "Peer", "", "Ratio"], ROW_WIDTHS);
export const CUT_HEADING = line(["Under cuts", "Calls", "Lost", "Run twice"], CUT_WIDTHS);

export function formatRow(row: Row): string {
  const amount = (value: number): string => `${figure.format(value)} ${row.unit}`;
  const ratio = `${figure.format(ratioOf(row))}x`;
  return line([row.label, amount(row.ours), row.peer, amount(row.theirs), ratio], ROW_WIDTHS);
}

export function formatCuts({ label, calls, lost, twice }: CutRow): string {
  return line([label, ...[calls, lost, twice].map(String)], CUT_WIDTHS);
}
