// A process that serves no HTTP. It calls a surface's tool, through Redis, until it is told to stop.
import { redisStore } from "@surfacekit/redis";
import { createSurfaceServer } from "@surfacekit/server";
import { z } from "zod";

export interface CallerReport {
  made: number;
  /** The calls that did not get their own result, and what they got. */
  lost: string[];
}

const IN_FLIGHT = 64;
const MAX_CALLS = 1_000_000;

const { REDIS_URL } = z.object({ REDIS_URL: z.string() }).parse(process.env);
const server = createSurfaceServer({
  authenticate: () => null,
  store: redisStore({ url: REDIS_URL }),
});

const report: CallerReport = { made: 0, lost: [] };
const stop = new AbortController();
process.once("message", () => stop.abort());
process.once("disconnect", () => process.exit());

async function keepCalling(): Promise<void> {
  while (!stop.signal.aborted && report.made < MAX_CALLS) {
    const n = report.made++;
    const call = server.for("demo").callTool("record", { n });
    const answer = await call.then(({ content }) => content, String);
    if (answer !== `recorded ${n}`) report.lost.push(`${n}: ${JSON.stringify(answer)}`);
  }
}

process.send?.("ready");
await Promise.all(Array.from({ length: IN_FLIGHT }, keepCalling));
await server.close();
process.send?.(report);
