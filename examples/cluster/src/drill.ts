import { setTimeout as sleep } from "node:timers/promises";
import { createSurface, defineTool } from "@surfacekit/client";
import { z } from "zod";
import type { CallerReport } from "./app/caller.ts";
import type { Cluster, Instance } from "./launch/cluster.ts";
import { end, launch, nextMessage } from "./launch/processes.ts";

export interface Tally extends CallerReport {
  /** How many different calls the surface executed. */
  executed: number;
  runTwice: number[];
  /** How often the surface lost its stream and got another. */
  reconnects: number;
}

const CALLS_BETWEEN_FAULTS = 2000;
const PATIENCE_MS = 60_000;

/**
 * Keeps calls flowing from a fourth process to a surface in this one. Meanwhile it kills the server
 * that holds the surface's stream, and then restarts the one that holds it next.
 */
export async function drill(cluster: Cluster, log: (line: string) => void): Promise<Tally> {
  const executed = new Set<number>();
  const runTwice: number[] = [];
  let connections = 0;
  const record = defineTool({
    name: "record",
    description: "Records a number",
    parameters: z.object({ n: z.number() }),
    async execute({ n }) {
      if (executed.has(n)) runTwice.push(n);
      executed.add(n);
      // Uneven, so that a fault finds calls at every stage.
      await sleep(n % 30);
      return `recorded ${n}`;
    },
  });
  const surface = createSurface({
    url: cluster.url,
    headers: cluster.headers,
    tools: [record],
    onStatus({ state }) {
      if (state === "connected") connections++;
    },
  });

  /** Lets calls flow for a while, and says which server they flow through. */
  async function flow(): Promise<Instance> {
    const goal = executed.size + CALLS_BETWEEN_FAULTS;
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(5)) {
      const [holder] = cluster.instances.toSorted((a, b) => b.streamingSince - a.streamingSince);
      if (executed.size >= goal && holder?.streamingSince) return holder;
    }
    throw new Error(`Calls stopped arriving after ${executed.size}.`);
  }

  await surface.connect();
  const caller = await launch("caller.ts", { REDIS_URL: cluster.redisUrl });
  try {
    const first = await flow();
    log(`${executed.size} calls so far. Killing ${first.name}, which holds the stream.`);
    await first.stop("SIGKILL");

    const second = await flow();
    log(`${executed.size} calls so far. Restarting ${second.name}, which holds it now.`);
    await second.stop("SIGTERM");
    await second.start();

    await flow();
    caller.send("stop");
    const report = await nextMessage<CallerReport>(caller);
    return { ...report, executed: executed.size, runTwice, reconnects: connections - 1 };
  } finally {
    await Promise.all([end(caller, "SIGKILL"), surface.close()]);
  }
}
