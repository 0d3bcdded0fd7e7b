import { frame } from "@surfacekit/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Shortcut } from "./shortcut.ts";

const text = fc.constantFrom("", "plain", '"\\', "a\n\ndata: b\r", "\0\u2028", "日本😀", "\ud83d");
const delta = fc.record(
  {
    type: fc.constantFrom("TEXT_MESSAGE_CONTENT", "REASONING_MESSAGE_CONTENT", "OTHER"),
    messageId: fc.constantFrom("shown", 'sh"own', "hidden"),
  },
  { noNullPrototype: true },
);
const extra = fc.constantFrom({}, {}, {}, { rawEvent: "private" });
const stretch = fc
  .tuple(delta, fc.array(fc.tuple(text, extra)))
  .map(([head, rest]) => rest.map(([delta, more]) => ({ ...head, delta, ...more })));

/** Stands for the filter: it drops one message, and a field. */
function judged(original: any) {
  const { rawEvent, ...event } = original;
  if (event.messageId === "hidden") return undefined;
  return rawEvent ? event : original;
}

function run(events: any[]) {
  const seen = { wire: "", told: [] as any[] };
  const shortcut = new Shortcut(
    (event) => {
      seen.told.push(event);
      const passed = judged(event);
      if (passed) shortcut.emit(passed);
    },
    (frames) => (seen.wire += frames),
  );
  for (const event of events) shortcut.take(event);
  shortcut.close();
  return seen;
}

const spelled = (events: any[]) =>
  events.flatMap(({ type, messageId, delta }) =>
    delta.split("").map((unit: string) => type + messageId + unit),
  );

test("the wire has the bytes that the long way would give, and the long way hears all the text", async () => {
  await fc.assert(
    fc.property(fc.array(stretch), (stretches) => {
      const events = stretches.flat();
      const { wire, told } = run(events);
      const passing = events.flatMap((event) => judged(event) ?? []);
      expect(wire).toBe(passing.map(frame).join(""));
      expect(spelled(told)).toEqual(spelled(events));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("a long message takes the long way only now and then", () => {
  const events = Array.from({ length: 3000 }, () => {
    return { type: "TEXT_MESSAGE_CONTENT", messageId: "shown", delta: "a" };
  });
  const { wire, told } = run(events);
  expect(wire).toBe(events.map(frame).join(""));
  expect(told.map(({ delta }) => delta.length)).toEqual([1, 1024, 1, 1024, 1, 949]);
});
