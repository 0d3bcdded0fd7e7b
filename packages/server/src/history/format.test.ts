import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { filtered, PRIVATE, privateResult } from "../../test/visibility.ts";
import { memoryStore, progress, visibility } from "../index.ts";

/** A thread as format 1 stores it, with every kind of entry. Stores hold such threads: never edit it. */
const stored = JSON.parse(
  readFileSync(new URL("../../test/fixtures/history-format-1.json", import.meta.url), "utf8"),
);
const thread = { principal: "ada", threadId: "t1" };
const retention = { ttlMs: 60_000, maxBytes: 1_000_000 };

async function opened(more = {}) {
  const store = memoryStore();
  await store.history.save(
    thread,
    new Map(Object.entries<string>({ ...stored.entries, ...more })),
    retention,
  );
  const policy = visibility().projectTool(PRIVATE, progress({ running: "Looking" }));
  const { turn, agent, inputs } = filtered({ store, visibility: policy }, stored.sent.messages);
  agent.setState(stored.sent.state);
  await turn([privateResult, { type: "STATE_SNAPSHOT", snapshot: {} }], {
    tools: [],
    resume: stored.sent.resume,
  });
  return { store, agent, input: inputs[0] };
}

test("a thread stored in format 1 opens", async () => {
  const { input, agent } = await opened();
  expect(input.messages).toEqual(stored.given.messages);
  expect(input.resume).toEqual(stored.given.resume);
  expect(agent.state).toEqual({ tier: "gold" });
  expect(agent.messages.at(-1)).toMatchObject({
    id: stored.projectionId,
    content: { status: "done" },
  });
});

test("entries of a later format are neither read nor removed", async () => {
  const later = { '2:gap:["u1",null]': "unreadable" };
  const { input, store } = await opened(later);
  expect(input.messages).toEqual(stored.given.messages);
  expect(Object.fromEntries(await store.history.load(thread, retention))).toMatchObject(later);
});
