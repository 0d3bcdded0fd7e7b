import { readFile, writeFile } from "node:fs/promises";
import { availableParallelism, cpus } from "node:os";
import type { CutRow } from "../measures/cuts.ts";
import type { Row } from "../measures/measure.ts";
import { chart } from "./chart.ts";
import { cellsOf, CUT_HEADING, cutCellsOf, markdown, ROW_HEADING } from "./table.ts";

export interface Results {
  readonly main: Row[];
  readonly wide: Row[];
  readonly cuts: CutRow[];
}

const PAGE = new URL("../../../docs/src/content/docs/benchmarks.mdx", import.meta.url);
const CHART = new URL("../../../docs/src/assets/benchmarks.svg", import.meta.url);

/** Replaces the figures on the docs page: each is the paragraph after a comment with its name. */
export async function save({ main, wide, cuts }: Results): Promise<void> {
  const cores = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  const blocks: Record<string, string> = {
    machine: `These figures are from Node ${process.versions.node} on ${process.platform}, with ${cores}.`,
    main: markdown(ROW_HEADING, main.map(cellsOf)),
    wide: markdown(ROW_HEADING, wide.map(cellsOf)),
    cuts: markdown(CUT_HEADING, cuts.map(cutCellsOf)),
  };
  let page = await readFile(PAGE, "utf8");
  for (const [name, block] of Object.entries(blocks)) {
    const place = new RegExp(String.raw`(?<=\{/\* bench: ${name} \*/\}\n\n)(?:.+\n)+`);
    if (!place.test(page)) throw new Error(`The benchmarks page has no place for "${name}".`);
    page = page.replace(place, () => `${block}\n`);
  }
  await writeFile(PAGE, page);
  await writeFile(CHART, chart(main));
}
