import { ownRedis } from "test-support/own-redis";
import { redisServer } from "test-support/redis";
import { describe, expect, it } from "vitest";
import { redisStore } from "../src/index.ts";
import formatOne from "./fixtures/history-format-1.json" with { type: "json" };
import { keysOf } from "./support.ts";

const ROOMY = { ttlMs: 60_000, maxBytes: 1000 };
const thread = (threadId: string) => ({ principal: "team:{用户}", threadId });
const ENTRIES = new Map([
  ["call", '{"name":"größe"}'],
  ["half \ud83c", ""],
]);

async function open(commands: string[][] = []) {
  const redis = await ownRedis();
  for (const command of commands) await redis.cli(...command);
  return { redis, history: redisStore({ url: redis.url }).history };
}

describe.skipIf(!redisServer)("history in format 1", () => {
  it("opens, with its sizes and its order of use", async () => {
    const { history } = await open(formatOne);
    await history.save(thread("new"), new Map([["k", "v"]]), { ...ROOMY, maxBytes: 66 });
    expect(await history.load(thread("C1:17 a%"), ROOMY)).toEqual(ENTRIES);
    expect(await history.load(thread("older"), ROOMY)).toEqual(new Map());
  });

  it("is what the store writes", async () => {
    const [fixture, { redis, history }] = await Promise.all([open(formatOne), open()]);
    await history.save(thread("older"), new Map([["k", "0123456789"]]), ROOMY);
    await history.save(thread("C1:17 a%"), ENTRIES, ROOMY);
    expect(await keysOf(redis)).toEqual(await keysOf(fixture.redis));
    for (const [command, key] of formatOne as [string, string][]) {
      const read = command === "ZADD" ? ["ZRANGE", key, "0", "-1", "WITHSCORES"] : ["HGETALL", key];
      const lines = async (from: typeof redis) =>
        (await from.cli(...read)).split("\n").filter(Boolean);
      expect((await lines(redis)).toSorted()).toEqual((await lines(fixture.redis)).toSorted());
    }
  });

  it("keeps apart thread ids that UTF-8 cannot, and leaves nothing of forgotten threads", async () => {
    const { redis, history } = await open();
    const ids = ["\ud800", "\ud801", "\ufffd", ""];
    for (const id of ids) await history.save(thread(id), new Map([["\uffff", id]]), ROOMY);
    for (const id of ids) {
      expect(await history.load(thread(id), ROOMY)).toEqual(new Map([["\uffff", id]]));
      await history.forget(thread(id));
    }
    expect(await keysOf(redis)).toEqual([]);
  });
});
