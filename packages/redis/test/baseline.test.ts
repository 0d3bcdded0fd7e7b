import { ownRedis } from "test-support/own-redis";
import { redisServer } from "test-support/redis";
import { describe, expect, it } from "vitest";
import { call, KEY, registration, result, rig } from "../../server/test/store/rig.ts";
import { startServer } from "../../server/test/wire.ts";
import { redisStore } from "../src/index.ts";
import { connectionsOf, connectSurface, keysOf } from "./support.ts";

const REGISTRATIONS = ["expiries", "leases", "surfaces"].map((k) => `surfacekit:live:1:{bot}:${k}`);

/** Does `task` so many times, `width` at once. */
async function repeat(times: number, width: number, task: (lane: number) => Promise<unknown>) {
  const lanes = Array.from({ length: width }, async (_, lane) => {
    while (times-- > 0) await task(lane);
  });
  await Promise.all(lanes);
}

describe.skipIf(!redisServer)("what stays in Redis", () => {
  it("is back at its baseline after 100,000 calls and 10,000 reconnects", async () => {
    const redis = await ownRedis();
    const start = () => startServer({ store: redisStore({ url: redis.url }), onEvent: undefined });
    const [holder, caller] = await Promise.all([start(), start()]);
    const fields = () => redis.cli("HLEN", "surfacekit:live:1:{bot}:surfaces");
    let runs = 0;
    const surface = await connectSurface(holder.url, () => `${++runs}`);
    await caller.bot.callTool("work");
    const baseline = await fields();

    await repeat(100_000, 500, () => caller.bot.callTool("work"));
    const send = (method: string, path: string, lane: number) => {
      const url = `http://127.0.0.1/ag-ui${path}?surface=tab${lane}&instance=i`;
      const { server } = lane % 2 ? holder : caller;
      return server.fetch(new Request(url, { method, headers: { "x-user": "bot" } }));
    };
    await repeat(10_000, 100, async (lane) => {
      const stream = (await send("GET", "/events", lane)).body!.getReader();
      await stream.read();
      await stream.cancel();
    });
    await repeat(100, 100, (lane) => send("DELETE", "/tools", lane));

    expect([runs, holder.errors, caller.errors]).toEqual([100_001, [], []]);
    expect([await keysOf(redis), await fields()]).toEqual([REGISTRATIONS, baseline]);
    expect(await connectionsOf(redis)).toBe(4);
    await surface.close();
    await expect.poll(() => keysOf(redis)).toEqual([]);
  }, 300_000);

  it("expires by itself when every server has been killed", async () => {
    const redis = await ownRedis();
    const { holder, caller, put } = await rig(() => () => redisStore({ url: redis.url }));
    const expiresAt = Date.now() + 3000;
    await put({ expiresAt });
    const add = (id: string) => caller.calls.add(KEY, "caller", [call(id, { expiresAt })], 10);
    await add("answered");
    await holder.calls.claim(KEY, { generation: "g1", after: 0, maxBytes: 1000 });
    await holder.calls.settle(KEY, [result("answered")]);
    await add("unwritten");
    const thread = { principal: "bot", threadId: "t" };
    await holder.history.save(thread, new Map([["k", "v"]]), { ttlMs: 3000, maxBytes: 100 });

    expect(await keysOf(redis)).toHaveLength(11);
    await expect.poll(() => keysOf(redis), { timeout: 25_000, interval: 250 }).toEqual([]);
  });

  it("loses a killed server's surfaces even while others keep their principal alive", async () => {
    const redis = await ownRedis();
    const { put } = await rig(() => () => redisStore({ url: redis.url }));
    await put();
    await put(registration({ surfaceId: "dead", expiresAt: Date.now() - 4000 }));
    const fieldsAfterRenewal = async () => {
      await put();
      return (await redis.cli("HKEYS", "surfacekit:live:1:{bot}:surfaces")).split("\n").toSorted();
    };
    await expect.poll(fieldsAfterRenewal).toEqual(["manifest:s", "record:s", "stamp"]);
  });
});
