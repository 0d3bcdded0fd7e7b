import { ownRedis } from "test-support/own-redis";
import { redisServer } from "test-support/redis";
import { describe, expect, it } from "vitest";
import { startProcess } from "./rig.ts";

async function expectBaseline(...args: string[]) {
  const { before, after, counts, problems } = await startProcess("soak.ts", args).next();

  expect(problems).toEqual([]);
  expect(counts).toMatchObject({ calls: 100_000, abandoned: 1000 });
  expect(counts.reconnects).toBeGreaterThanOrEqual(10_000);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  // Node keeps a few of these for itself. The rarest thing that could leak one happens 300 times.
  expect(after.sockets - before.sockets).toBeLessThan(100);
  expect(after.timers - before.timers).toBeLessThan(100);
  expect(after.collections - before.collections).toBeLessThan(100);
  // Ten bytes a call, or a hundred a reconnect.
  expect(after.heapBytes - before.heapBytes).toBeLessThan(1_000_000);
}

describe(
  "after 100,000 calls, 10,000 reconnects and 1,000 dropped streams",
  { timeout: 600_000 },
  () => {
    it("is back at its baseline with the memory store", () => expectBaseline());

    it.skipIf(!redisServer)("is back at its baseline with Redis", async () => {
      const redis = await ownRedis();
      await expectBaseline(redis.url);
      expect(await redis.cli("KEYS", "*")).toContain("{bot}:surfaces");
    });
  },
);
