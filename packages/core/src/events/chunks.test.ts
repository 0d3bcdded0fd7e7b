import { transformChunks } from "@ag-ui/client";
import type { AGUIEvent } from "@ag-ui/core";
import * as fc from "fast-check";
import { from } from "rxjs";
import { expect, test } from "vitest";
import { createChunkExpander } from "./chunks.ts";

function expand(events: any[]) {
  const out: AGUIEvent[] = [];
  events.forEach(createChunkExpander((event) => out.push(event)));
  return out;
}

function stockExpand(events: any[]) {
  const out: unknown[] = [];
  let refused = false;
  transformChunks(false)(from(events)).subscribe({
    next: (event) => out.push(event),
    error: () => (refused = true),
  });
  return refused ? undefined : out;
}

const sometimes = <T>(...values: T[]) => fc.constantFrom(undefined, undefined, ...values);
const id = fc.constantFrom(undefined, "a", "a", "b", "c");
const shared = {
  subagentRunId: sometimes("s1", "s2"),
  delta: sometimes("", "x", "y"),
  metadata: sometimes({ n: 1 }),
  rawEvent: sometimes({ raw: true }),
};
const shape = (type: string[], fields: object) =>
  fc
    .record({ type: fc.constantFrom(...type), ...fields })
    .map((event) => JSON.parse(JSON.stringify(event)));
const anyEvent = fc.oneof(
  shape(["TEXT_MESSAGE_CHUNK"], {
    ...shared,
    messageId: id,
    role: sometimes("assistant", "user"),
    name: sometimes("ada"),
  }),
  shape(["TOOL_CALL_CHUNK"], {
    ...shared,
    toolCallId: id,
    toolCallName: fc.constantFrom(undefined, "f", "f", "f", "g"),
    parentMessageId: sometimes("p"),
  }),
  shape(["REASONING_MESSAGE_CHUNK"], { ...shared, messageId: id }),
  shape(["CUSTOM", "RAW", "STEP_STARTED", "ACTIVITY_DELTA", "TOOL_CALL_RESULT", "NOVEL"], {
    subagentRunId: shared.subagentRunId,
  }),
  shape(["SUBAGENT_STARTED", "SUBAGENT_FINISHED", "SUBAGENT_ERROR"], {
    subagentRunId: fc.constantFrom("s1", "s2"),
  }),
  shape(["MESSAGES_SNAPSHOT", "RUN_FINISHED", "REASONING_ENCRYPTED_VALUE"], {}),
);

test("expands and refuses exactly as the stock client does", async () => {
  const verdicts = { accepted: 0, refused: 0 };
  await fc.assert(
    fc.property(fc.array(anyEvent, { minLength: 20, maxLength: 20 }), (candidates) => {
      const accepted: unknown[] = [];
      for (const event of candidates) {
        const events = [...accepted, event];
        const expected = stockExpand(events);
        verdicts[expected ? "accepted" : "refused"]++;
        if (expected) accepted.push(event);
        else expect(() => expand(events)).toThrow(/The agent sent a \w+_CHUNK that/);
      }
      expect(expand(accepted)).toStrictEqual(stockExpand(accepted));
    }),
    { seed: 1, numRuns: 500 },
  );
  expect(Math.min(verdicts.accepted, verdicts.refused)).toBeGreaterThan(500);
});

test("reads null as absent, as Python and .NET agents write it", () => {
  const nulls = { role: null, name: null, subagentRunId: null, metadata: null, rawEvent: null };
  const type = "TEXT_MESSAGE_CHUNK";
  expect(
    expand([
      { type, ...nulls, messageId: "m", delta: null },
      { type, ...nulls, messageId: null, delta: "hi" },
    ]),
  ).toStrictEqual([
    { type: "TEXT_MESSAGE_START", messageId: "m", role: "assistant" },
    { type: "TEXT_MESSAGE_CONTENT", messageId: "m", delta: "hi" },
  ]);
});
