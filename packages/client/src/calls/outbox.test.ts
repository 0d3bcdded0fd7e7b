import type { ToolMessage } from "@ag-ui/core";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createEndpoint } from "../http/endpoint.ts";
import { createOutbox } from "./outbox.ts";
import { success } from "./result.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const taken = () => Response.json({ unknown: [] });
const never = () => new Promise<Response>(() => {});

function outbox(reply: (batch: ToolMessage[], nth: number) => Response | Promise<Response>) {
  const batches: ToolMessage[][] = [];
  const open = new Set<string>();
  const fetch = (_: string, { body }: RequestInit) => {
    const { results } = JSON.parse(body as string);
    return reply(results, batches.push(results));
  };
  const post = createOutbox({
    send: createEndpoint({ url: "http://localhost/ag-ui", fetch }, "s").send,
    signal: new AbortController().signal,
    isAwaited: (id) => open.has(id),
    onSettled: (id) => open.delete(id),
  });
  return {
    open,
    batches,
    ids: () => batches.map((batch) => batch.map(({ toolCallId }) => toolCallId).join("")),
    add: (id: string, content = "") => (open.add(id), post(success(id, content))),
  };
}

test("results of one tick travel together, without waiting for the clock", async () => {
  const { add, ids, open } = outbox(taken);
  add("a");
  await Promise.resolve();
  add("b");
  await vi.advanceTimersByTimeAsync(0);
  add("c");
  await vi.advanceTimersByTimeAsync(0);

  expect(ids()).toEqual(["ab", "c"]);
  expect([open.size, vi.getTimerCount()]).toEqual([0, 0]);
});

test("a result is kept through errors, foreign replies and a request that hangs", async () => {
  const replies = [
    () => Promise.reject(new TypeError("fetch failed")),
    () => new Response("", { status: 503 }),
    () => new Response("<html>Sign in to the Wi-Fi</html>"),
    never,
    taken,
  ];
  const { add, ids, open } = outbox((_, nth) => replies[nth - 1]());
  add("a");
  await vi.runAllTimersAsync();

  expect(ids()).toEqual(["a", "a", "a", "a", "a"]);
  expect(open.size).toBe(0);
});

test("stuck batches hold later results for half a second at most", async () => {
  const { add, open } = outbox(([result]) => (result.toolCallId === "late" ? taken() : never()));
  for (const id of "abcd") {
    add(id);
    await vi.advanceTimersByTimeAsync(0);
  }
  add("late");
  await vi.advanceTimersByTimeAsync(500);

  expect([...open].join("")).toBe("abcd");
});

test("a large result gets through a link too slow for its first deadline", async () => {
  const { add, open, batches } = outbox(
    () => new Promise((resolve) => setTimeout(() => resolve(taken()), 60_000)),
  );
  add("a", "x".repeat(2_000_000));
  await vi.advanceTimersByTimeAsync(300_000);

  expect(batches.length).toBeGreaterThan(1);
  expect(open.size).toBe(0);
});

test("a large result travels alone", async () => {
  const { add, ids } = outbox(taken);
  for (const id of "abcd") add(id, id === "b" ? "x".repeat(2_000_000) : "");
  await vi.runAllTimersAsync();

  expect(ids()).toEqual(["a", "b", "cd"]);
});

test.each([
  [413, "limit_exceeded"],
  [400, "tool_failed"],
])("on %i a batch is split, and only the refused result becomes an error", async (status, code) => {
  const accepted: ToolMessage[] = [];
  const { add, open } = outbox((batch) => {
    if (batch.some(({ content }) => content === "bad")) return new Response("<html>", { status });
    accepted.push(...batch);
    return taken();
  });
  for (const id of "abcde") add(id, id === "c" ? "bad" : id);
  await vi.runAllTimersAsync();

  expect(accepted.map(({ content, metadata }) => metadata?.surfacekit ?? content)).toEqual([
    "a",
    "b",
    { code, mayHaveRun: true },
    "d",
    "e",
  ]);
  expect(open.size).toBe(0);
});

test("it stops when even the error is refused, or nobody waits any more", async () => {
  const refused = outbox(() => new Response("", { status: 413 }));
  const cancelled = outbox(() => (cancelled.open.clear(), new Response("", { status: 503 })));
  refused.add("a");
  cancelled.add("a");
  await vi.runAllTimersAsync();

  expect([refused.ids(), cancelled.ids()]).toEqual([["a", "a"], ["a"]]);
});
