import { describe, expect, it } from "vitest";
import type { HistoryStore } from "../src/store/history.ts";

const ROOMY = { ttlMs: 60_000, maxBytes: 1_000_000 };
const changes = (entries: Record<string, string | null>) => new Map(Object.entries(entries));

/** What every `HistoryStore` must do. Tests use principals of their own, so a store may be shared. */
export function historyContract(name: string, open: () => HistoryStore | Promise<HistoryStore>) {
  async function setUp() {
    const store = await open();
    const principal = crypto.randomUUID();
    const ref = (threadId: string, owner: string = principal) => ({ principal: owner, threadId });
    const read = async (threadId: string, owner?: string) =>
      Object.fromEntries(await store.load(ref(threadId, owner), ROOMY));
    return { store, principal, ref, read };
  }

  describe(`${name} as a history store`, () => {
    it("sets, replaces and deletes entries, and leaves the others", async () => {
      const { store, ref, read } = await setUp();
      expect(await read("t")).toEqual({});
      expect(await store.save(ref("t"), changes({ a: "1", b: "2", c: "3" }), ROOMY)).toBe(true);
      await store.save(ref("t"), changes({ a: "one", b: null, absent: null }), ROOMY);
      expect(await read("t")).toEqual({ a: "one", c: "3" });
    });

    it("keeps any text as it is", async () => {
      const { store, ref } = await setUp();
      const entries = new Map([
        ["__proto__", '{"a":"\\n"}'],
        ["ключ {x}:*\r\n", "値 🎉\u0000"],
        ["empty", ""],
      ]);
      await store.save(ref("{t}:*"), entries, ROOMY);
      expect(await store.load(ref("{t}:*"), ROOMY)).toEqual(entries);
    });

    it("keeps principals and threads apart, however they are spelled", async () => {
      const { store, principal, ref, read } = await setUp();
      await store.save(ref("a:b"), changes({ k: "1" }), ROOMY);
      expect(await read("b", `${principal}:a`)).toEqual({});
      expect(await read("a:b", `${principal}}`)).toEqual({});
      expect(await read("a")).toEqual({});
    });

    it("keeps the entries of all concurrent saves", async () => {
      const { store, ref, read } = await setUp();
      const keys = Array.from({ length: 50 }, (_, n) => `k${n}`);
      await Promise.all(keys.map((key) => store.save(ref("t"), changes({ [key]: key }), ROOMY)));
      expect(Object.keys(await read("t")).toSorted()).toEqual(keys.toSorted());
    });

    it("takes 20,000 entries in one save", async () => {
      const { store, ref } = await setUp();
      const entries = new Map(Array.from({ length: 20_000 }, (_, n) => [`k${n}`, "v"]));
      await store.save(ref("t"), entries, ROOMY);
      expect((await store.load(ref("t"), ROOMY)).size).toBe(20_000);
    });

    it("forgets the principal's least recently used thread to make room", async () => {
      const { store, principal, ref, read } = await setUp();
      const tight = { ...ROOMY, maxBytes: 2_500 };
      const kilobyte = changes({ k: "x".repeat(1_000) });
      await store.save(ref("a", `${principal}2`), kilobyte, tight);
      await store.save(ref("a"), kilobyte, tight);
      await store.save(ref("b"), kilobyte, tight);
      await store.load(ref("a"), tight);
      await store.save(ref("c"), kilobyte, tight);
      expect(await read("b")).toEqual({});
      for (const kept of [read("a"), read("c"), read("a", `${principal}2`)]) {
        expect(await kept).toHaveProperty("k");
      }
    });

    it("refuses a thread that is over the bound by itself, and changes nothing", async () => {
      const { store, ref, read } = await setUp();
      const tight = { ...ROOMY, maxBytes: 1_000 };
      await store.save(ref("other"), changes({ k: "1" }), tight);
      await store.save(ref("t"), changes({ k: "1" }), tight);
      const tooBig = changes({ k: null, big: "é".repeat(600) });
      expect(await store.save(ref("t"), tooBig, tight)).toBe(false);
      expect([await read("t"), await read("other")]).toEqual([{ k: "1" }, { k: "1" }]);
    });

    it("gives back the room of what was replaced, deleted or forgotten", async () => {
      const { store, ref, read } = await setUp();
      const tight = { ...ROOMY, maxBytes: 1_000 };
      const big = "x".repeat(800);
      await store.save(ref("kept"), changes({ k: "1" }), tight);
      await store.save(ref("a"), changes({ k: big }), tight);
      await store.save(ref("a"), changes({ k: big }), tight);
      await store.save(ref("a"), changes({ k: null, other: big }), tight);
      await store.forget(ref("a"));
      await store.save(ref("b"), changes({ k: big }), tight);
      expect([await read("a"), await read("kept")]).toEqual([{}, { k: "1" }]);
    });

    it("expires a thread after its last use", async () => {
      const { store, ref, read } = await setUp();
      await store.save(ref("renewed"), changes({ k: "1" }), ROOMY);
      await store.save(ref("lapsed"), changes({ k: "1" }), ROOMY);
      await store.load(ref("lapsed"), { ...ROOMY, ttlMs: 1 });
      await store.save(ref("brief"), changes({ k: "1" }), { ...ROOMY, ttlMs: 1 });
      const deadline = Date.now() + 20;
      await expect.poll(() => Date.now()).toBeGreaterThan(deadline);
      expect([await read("lapsed"), await read("brief")]).toEqual([{}, {}]);
      expect(await read("renewed")).toEqual({ k: "1" });
    });
  });
}
