import type { Row } from "../measures/measure.ts";
import { ratioOf, times } from "./table.ts";

const WIDTH = 720;
const ROW_HEIGHT = 42;
const LABEL_WIDTH = 370;
/** Room for the ratio at either end of a bar. */
const MARGIN = 44;

/** The ratios as bars, on a logarithmic scale from 1. Its colours suit light and dark pages. */
export function chart(rows: readonly Row[]): string {
  const logs = rows.map((row) => Math.log(ratioOf(row)));
  const [low, high] = [Math.min(0, ...logs), Math.max(0, ...logs)];
  const xOf = (log: number): number =>
    Math.round(LABEL_WIDTH + ((log - low) / (high - low)) * (WIDTH - LABEL_WIDTH - MARGIN));
  const even = xOf(0);
  const height = rows.length * ROW_HEIGHT;

  const bars = rows.map((row, at) => {
    const end = xOf(Math.log(ratioOf(row)));
    const colour = end < even ? "#d9774b" : "#6d6ff0";
    return `<g transform="translate(0 ${at * ROW_HEIGHT})">
<text y="17">${row.label}</text>
<text y="33" font-size="12">against ${row.peer}</text>
<rect x="${Math.min(even, end)}" y="9" width="${Math.abs(end - even)}" height="22" rx="3" fill="${colour}"/>
<text x="${Math.max(even, end) + 6}" y="25" font-weight="bold">${times(row)}</text>
</g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" width="${WIDTH}" height="${height}" font-family="system-ui, sans-serif" font-size="13" fill="#7b8496">
<path d="M${even} 0V${height}" stroke="#7b8496"/>
${bars.join("\n")}
</svg>
`;
}
