import { expect, it } from "vitest";
import { historyContract } from "../../test/history-contract.ts";
import { memoryHistory } from "./memory-history.ts";

historyContract("memory", () => memoryHistory());

it("bounds all principals together, dropping the least recently used", async () => {
  const store = memoryHistory({ maxBytes: 2_500 });
  const retention = { ttlMs: 60_000, maxBytes: 2_000 };
  const refs = ["a", "b", "c"].map((principal) => ({ principal, threadId: "t" }));
  for (const ref of refs) await store.save(ref, new Map([["k", "x".repeat(1_000)]]), retention);
  const threads = await Promise.all(refs.map((ref) => store.load(ref, retention)));
  expect(threads.map((thread) => thread.size)).toEqual([0, 1, 1]);
});
