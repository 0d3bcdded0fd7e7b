import { frame } from "@surfacekit/core";
import { createParser } from "eventsource-parser";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { ack, callFrames } from "../../test/harness.ts";
import type { Call } from "../calls/execute.ts";
import { parseJson } from "../text.ts";
import { createEventReader } from "./event-reader.ts";
import { createStreamReader } from "./stream-reader.ts";

const SEEDED = { seed: 20270102, numRuns: 1000 };
const cuts = fc.array(fc.nat(), { maxLength: 30 });

function split(text: string, at: number[]) {
  const ends = [...at.map((n) => n % (text.length + 1)).sort((a, b) => a - b), text.length];
  return ends.map((end, i) => text.slice(ends[i - 1] ?? 0, end));
}

function reader(maxChars?: number) {
  const calls: (Call & { eventId?: string })[] = [];
  const ignore = () => {};
  const handlers = { onConnected: ignore, onCancelled: ignore, onDisconnected: ignore };
  const onCall = (call: Call, eventId?: string) => calls.push({ ...call, eventId });
  return { calls, feed: createStreamReader({ ...handlers, onCall }, maxChars) };
}

test("calls come out whole, however the stream is split and its lines end", async () => {
  const texts = fc.array(fc.string({ unit: "binary" }));
  const ending = fc.constantFrom("\n", "\r\n", "\r");
  await fc.assert(
    fc.property(texts, ending, fc.constantFrom("", "\uFEFF"), cuts, (args, eol, bom, at) => {
      const stream = args.map((text, i) => callFrames(`${i}`, "a", text)).join(":\n\n");
      const { calls, feed } = reader();
      split(bom + stream.replaceAll("\n", eol), at).forEach((piece) => feed(piece));
      expect(calls.map((call) => [call.args, call.eventId])).toEqual(
        args.map((text, i) => [text, `event-${i}`]),
      );
    }),
    SEEDED,
  );
});

test("any text gives the events that eventsource-parser finds in it", async () => {
  const word = fc.constantFrom(
    "data:",
    "data: ",
    "id:",
    "id: ",
    "event:",
    ":",
    "1",
    "[",
    "]",
    '"é"',
    " ",
    "\uFEFF",
  );
  const line = fc.tuple(
    fc.array(word, { maxLength: 3 }),
    fc.constantFrom("\n", "\n\n", "\r", "\r\n"),
  );
  await fc.assert(
    fc.property(fc.array(line, { maxLength: 40, size: "max" }), cuts, (lines, at) => {
      const text = `${lines.flat(2).join("")}\n\n`;
      const [ours, theirs]: unknown[][] = [[], []];
      const feed = createEventReader((event, id) => ours.push([event, id]));
      split(text, at).forEach((piece) => feed(piece));
      createParser({
        onEvent: ({ data, id }) => data.trim() && theirs.push([parseJson(data), id]),
      }).feed(text);
      expect(ours).toEqual(theirs);
    }),
    SEEDED,
  );
});

test("garbage either is passed over or ends the stream, and never makes a malformed call", async () => {
  const field = fc.oneof(fc.constant("1"), fc.jsonValue({ maxDepth: 1 }));
  const event = fc.record({
    type: fc.constantFrom(
      "TOOL_CALL_START",
      "TOOL_CALL_ARGS",
      "TOOL_CALL_END",
      "SURFACE_CALL_CANCELLED",
      "NEW",
    ),
    toolCallId: field,
    toolCallName: field,
    delta: field,
    metadata: field,
  });
  const piece = fc.oneof(
    { weight: 8, arbitrary: event.map(frame) },
    fc.json().map((json) => `data: ${json}\n\n`),
    fc.string({ unit: "binary" }),
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: "max" }), cuts, (pieces, at) => {
      const { calls, feed } = reader();
      try {
        split(ack() + pieces.join(""), at).forEach((text) => feed(text));
      } catch (error) {
        expect(String(error)).toContain("a call is malformed");
      }
      const fields = calls.flatMap(({ toolCallId, name, args }) => [toolCallId, name, args]);
      expect(fields.filter((value) => typeof value !== "string")).toEqual([]);
    }),
    { ...SEEDED, numRuns: 300 },
  );
});

const start = (toolCallId: string) =>
  frame({ type: "TOOL_CALL_START", toolCallId, toolCallName: "a" });
const delta = (toolCallId: string, delta: unknown) =>
  frame({ type: "TOOL_CALL_ARGS", toolCallId, delta });
const end = (toolCallId: string) => frame({ type: "TOOL_CALL_END", toolCallId });

test("interleaved calls each get their own arguments", () => {
  const { calls, feed } = reader();
  feed(
    start("1") +
      start("2") +
      delta("1", "[1") +
      delta("2", "[2]") +
      delta("1", "]") +
      end("2") +
      end("1"),
  );
  expect(calls.map(({ args }) => args)).toEqual(["[2]", "[1]"]);
});

test.each(["data: {broken\n\n", delta("1", { not: "text" })])(
  "a call does not run with %j for its arguments",
  (middle) => {
    const { calls, feed } = reader();
    expect(() => feed(start("1") + middle + end("1"))).toThrow("malformed");
    expect(calls).toEqual([]);
  },
);

test.each([
  ["a line", () => "x".repeat(100)],
  ["an event", () => "data: x\n"],
  ["a call", (i: number) => (i ? delta("1", "x") : start("1"))],
  ["a series of unfinished calls", (i: number) => start(`${i}`)],
])("%s without end is refused at the limit", (_, next) => {
  const { feed } = reader(1000);
  expect(() => Array.from({ length: 500 }, (_, i) => feed(next(i)))).toThrow("too large");
});

test("finished calls do not count towards the limit", () => {
  const { calls, feed } = reader(1000);
  for (let i = 0; i < 500; i++) feed(callFrames(`${i}`, "a"));
  expect(calls).toHaveLength(500);
});
