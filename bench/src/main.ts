import { parseArgs } from "node:util";
import { redisServer } from "test-support/redis";
import { adapters } from "./measures/adapters.ts";
import { calls, latency, spread } from "./measures/calls.ts";
import { cuts } from "./measures/cuts.ts";
import { distinctHeap, heap } from "./measures/heap.ts";
import type { Effort, Measure, Row } from "./measures/measure.ts";
import { redis, redisSpread } from "./measures/redis.ts";
import {
  aiSdk,
  clientRuns,
  generator,
  lengths,
  runs,
  snapshots,
  threads,
} from "./measures/runs.ts";
import { manifests, payloads, reconnects } from "./measures/shapes.ts";
import { size } from "./measures/size.ts";
import { type Results, save } from "./report/save.ts";
import { cellsOf, CUT_HEADING, cutCellsOf, print, ROW_HEADING } from "./report/table.ts";

const MAIN = { calls, adapters, latency, spread, redis, heap, runs, size };
const WIDE = {
  payloads,
  manifests,
  redisSpread,
  distinctHeap,
  reconnects,
  generator,
  lengths,
  threads,
  snapshots,
  clientRuns,
  aiSdk,
};
const NAMES = ["main", "wide", "cuts", ...Object.keys({ ...MAIN, ...WIDE })];
const USAGE = `npm run bench -- [--quick | --save] [${NAMES.join(" | ")}]...`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" }, save: { type: "boolean" } },
});
const partial = values.quick === true || positionals.length > 0;
if (positionals.some((name) => !NAMES.includes(name)) || (values.save && partial)) {
  console.error(`Usage: ${USAGE}\n--save takes a whole run, so it goes alone.`);
  process.exit(2);
}

if (values.save && !redisServer) throw new Error("--save needs redis-server, for its rows.");

const chosen = new Set(values.save ? NAMES : positionals.length > 0 ? positionals : ["main"]);
// A quick run shows that the benchmark works. Its figures mean little.
const effort: Effort = values.quick
  ? { rounds: 1, ms: 50, scale: 0.01 }
  : { rounds: 5, ms: 1000, scale: 1 };

async function measureAll(group: string, measures: Record<string, Measure>): Promise<Row[]> {
  const all: Row[] = [];
  for (const [name, measure] of Object.entries(measures)) {
    if (!chosen.has(group) && !chosen.has(name)) continue;
    await using owner = new AsyncDisposableStack();
    const rows = await measure(effort, owner);
    rows.map(cellsOf).forEach(print);
    all.push(...rows);
  }
  return all;
}

print(ROW_HEADING);
const results: Results = {
  main: await measureAll("main", MAIN),
  wide: await measureAll("wide", WIDE),
  cuts: chosen.has("cuts") ? await cuts(effort) : [],
};
if (results.cuts.length > 0) [[], CUT_HEADING, ...results.cuts.map(cutCellsOf)].forEach(print);
if (values.save) await save(results);
