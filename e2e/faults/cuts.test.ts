import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { startProxy, startServer, startSurface, tool } from "./rig.ts";

const CALLS = 10_000;
const CALLERS = 100;

it.for([
  { transport: "node:http", fetch: undefined },
  { transport: "fetch", fetch },
])(
  "loses none of 10,000 calls and runs none twice, with every connection cut each 200 ms ($transport)",
  { timeout: 300_000 },
  async ({ fetch }) => {
    const { bot, port, errors } = await startServer();
    const proxy = await startProxy(port, { cutEveryMs: 200 });
    const runs = Array.from({ length: CALLS }, () => 0);
    // Handlers take a while and some arguments span packets, so that cuts find calls at every stage.
    const count = tool("count", ({ n }: any) => (runs[n]!++, sleep(n % 40, `result ${n}`)));
    const surface = await startSurface({ url: proxy.url, fetch, tools: [count] });

    const lost: string[] = [];
    let next = 0;
    async function caller() {
      for (let n = next++; n < CALLS; n = next++) {
        const padding = n % 100 === 0 ? "é".repeat(100_000) : "";
        const outcome = await bot.callTool("count", { n, padding }).catch((error) => error);
        if (outcome.content !== `result ${n}`) lost.push(`${n}: ${outcome.message}`);
      }
    }
    await Promise.all(Array.from({ length: CALLERS }, caller));

    expect(lost).toEqual([]);
    expect(new Set(runs)).toEqual(new Set([1]));
    expect(surface.statuses.filter(({ state }) => state === "connected").length).toBeGreaterThan(3);
    expect(errors).toEqual([]);
  },
);

it("keeps a quiet stream behind a proxy that cuts idle connections", async () => {
  const { bot, port, events } = await startServer({ timing: { heartbeatMs: 700 } });
  const proxy = await startProxy(port, { idleMs: 2000 });
  await startSurface({ url: proxy.url, tools: [tool("a")] });

  // A connection that says nothing shows when the limit has struck, and that it does.
  await fetch(`${proxy.url}/tools`).then((response) => response.text());
  await expect.poll(() => proxy.counts.cuts).toBeGreaterThan(0);

  expect((await bot.callTool("a")).content).toBe("a");
  expect(events.filter(({ type }) => type === "surface.disconnected")).toEqual([]);
});
