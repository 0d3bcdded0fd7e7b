import { medians, type Trial } from "../harness/rounds.ts";
import { spawn, type Worker } from "../harness/spawn.ts";
import type * as Client from "../runs/client.ts";
import { eventCount, type Script } from "../runs/script.ts";
import type * as Server from "../runs/server.ts";
import { bySize, type Effort, grouped, type Measure, type Row, scaled } from "./measure.ts";

const FILTER = "Express + filter";

type Kinds = Record<"ours" | "theirs", Server.Kind>;
const USUAL: Kinds = { ours: "surfacekit", theirs: "filter" };

type Act = (client: Worker<typeof Client>, url: string, ours: boolean) => Trial | Promise<Trial>;

/** Milliseconds per run, on two servers, each with a client. */
async function compare(
  effort: Effort,
  kinds: Kinds,
  act: Act,
): Promise<Pick<Row, "ours" | "theirs">> {
  await using owner = new AsyncDisposableStack();
  async function trial(side: "ours" | "theirs"): Promise<Trial> {
    const server = spawn<typeof Server>(owner, new URL("../runs/server.ts", import.meta.url));
    const client = spawn<typeof Client>(owner, new URL("../runs/client.ts", import.meta.url));
    return await act(client, await server.start(kinds[side]), side === "ours");
  }
  return await medians(effort.rounds, { ours: await trial("ours"), theirs: await trial("theirs") });
}

async function throughput(
  effort: Effort,
  label: string,
  kinds: Kinds,
  script: Script = { bursts: scaled(200, effort), deltas: 94 },
): Promise<Row> {
  const { ours, theirs } = await compare(
    effort,
    kinds,
    (client, url) => () => client.timeRuns(url, script, effort.ms),
  );
  const rate = (ms: number): number => eventCount(script) / ms / 1000;
  const figures = { ours: rate(ours), theirs: rate(theirs) };
  return { label, unit: "M/s", peer: FILTER, better: "more", ...figures };
}

export const runs: Measure = async (effort) => [
  await throughput(effort, "Events per second of a filtered run", USUAL),
];

export const generator: Measure = async (effort) => [
  await throughput(effort, "Events per second, the agent as a generator", {
    ours: "surfacekit-generator",
    theirs: "filter-generator",
  }),
];

const LENGTHS = [
  { bursts: 2000, deltas: 94 },
  { bursts: 2000, deltas: 4 },
  { bursts: 20_000, deltas: 4 },
];

export const lengths: Measure = (effort) =>
  bySize(LENGTHS, ({ bursts, deltas }) => {
    const script = { bursts: scaled(bursts, effort), deltas };
    // Less the run's own first and last.
    const events = grouped(eventCount(script) - 2);
    const label = `Events per second, ${events} with ${grouped(script.bursts)} private calls`;
    return throughput(effort, label, USUAL, script);
  });

export const threads: Measure = (effort) =>
  bySize([100, 1000, 10_000], async (size) => {
    const length = Math.max(3, scaled(size, effort));
    const figures = await compare(effort, USUAL, async (client, url) => {
      await client.beginThread(url, length);
      return () => client.timeRuns(url, { bursts: 5, deltas: 94 }, effort.ms);
    });
    const label = `A turn on a thread of ${grouped(length)} messages`;
    return { label, unit: "ms", peer: FILTER, ...figures };
  });

export const snapshots: Measure = (effort) =>
  bySize([10, 100], async (snapshotTurns) => {
    const script = { bursts: 20, deltas: 20, snapshotTurns };
    const figures = await compare(
      effort,
      USUAL,
      // The peer lets snapshots through as they are.
      (client, url, ours) => () => client.timeRuns(url, script, effort.ms, ours),
    );
    const label = `A run with 40 snapshots of ${4 * snapshotTurns} messages`;
    return { label, unit: "ms", peer: FILTER, ...figures };
  });

export const clientRuns: Measure = (effort) =>
  bySize([10, 100], async (size) => {
    const script = { bursts: scaled(size, effort), deltas: 94 };
    const figures = await compare(
      effort,
      { ours: "surfacekit", theirs: "surfacekit" },
      (client, url, ours) => () => client.timeClient(url, script, effort.ms, !ours),
    );
    const label = `runAgent on ${grouped(100 * script.bursts)} events`;
    return { label, unit: "ms", peer: "HttpAgent", ...figures };
  });

export const aiSdk: Measure = (effort) =>
  bySize([1000, 10_000], async (size) => {
    const script = { bursts: 1, deltas: scaled(size, effort) };
    const figures = await compare(
      effort,
      { ours: "surfacekit-ai-sdk", theirs: "ai-sdk" },
      (client, url) => () => client.timeRuns(url, script, effort.ms),
    );
    const label = `aiSdkAgent on ${grouped(script.deltas)} tokens`;
    return { label, unit: "ms", peer: "AI SDK UI stream", ...figures };
  });
