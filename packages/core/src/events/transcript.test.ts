import { AbstractAgent, defaultApplyEvents } from "@ag-ui/client";
import * as fc from "fast-check";
import { EMPTY, from } from "rxjs";
import { describe, expect, test, vi } from "vitest";
import { toInputMessages } from "./result-order.ts";
import { nextState } from "./state.ts";
import { Transcript } from "./transcript.ts";

class StockAgent extends AbstractAgent {
  run = () => EMPTY;
  nextInput = () => this.prepareRunAgentInput();
}

async function stock(messages: any[], events: any[], state: unknown = {}) {
  const agent = new StockAgent({ initialMessages: messages, initialState: state });
  const applied = defaultApplyEvents(agent.nextInput(), from(structuredClone(events)), agent, []);
  await applied.forEach((change) => Object.assign(agent, change));
  return agent;
}

function transcribe(messages: any[], events: any[]) {
  const transcript = new Transcript(messages);
  for (const event of events) transcript.apply(event);
  return transcript;
}

function frozen(value: any) {
  return JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
}

// Few ids, so that they collide in every way.
const messageId = fc.constantFrom("m1", "m2", "m3", "m4", "m5", "m6", "c1");
const toolCallId = fc.constantFrom("c1", "c2", "c3");
const text = fc.constantFrom("", "a", "b");
const sometimes = <T>(...values: T[]) => fc.constantFrom(undefined, undefined, ...values);
const extras = { subagentRunId: sometimes("s1"), metadata: sometimes({ a: 1 }, { a: 2, b: 1 }) };
const activity = {
  activityType: fc.constantFrom("plan", "search"),
  content: fc.constant({ n: 0, list: [1], deep: { k: 1 } }),
};
const pointer = fc.constantFrom(
  ..."/n /list/0 /list/1 /list/5 /deep/k /new /no/such /__proto__/x".split(" "),
);
const patch = fc.array(
  fc.oneof(
    fc.record({ op: fc.constantFrom("add", "replace", "test"), path: pointer, value: fc.nat(1) }),
    fc.record({ op: fc.constant("add"), path: fc.constant("/list/-"), value: fc.nat(1) }),
    fc.record({ op: fc.constant("remove"), path: pointer }),
    fc.record({ op: fc.constantFrom("move", "copy"), from: pointer, path: fc.constant("/new") }),
  ),
  { maxLength: 2 },
);

const role = (name: string, fields: object) =>
  fc.record({ id: messageId, role: fc.constant(name), ...extras, ...fields });
const calls = fc
  .uniqueArray(toolCallId)
  .map((ids) =>
    ids.map((id) => ({ id, type: "function", function: { name: "old", arguments: "{}" } })),
  );
const history = fc.array(
  fc.oneof(
    role("user", { content: text }),
    role("assistant", {
      content: sometimes("hi"),
      toolCalls: fc.option(calls, { nil: undefined }),
    }),
    role("tool", { content: text, toolCallId, error: sometimes("failed") }),
    role("tool", { content: text, toolCallId }),
    role("reasoning", { content: text }),
    role("activity", activity),
  ),
  { maxLength: 9 },
);

const kind = (types: string[], fields: object) =>
  fc.record({ type: fc.constantFrom(...types), ...extras, ...fields });
const scope = (types: unknown) => ({ "@ag-ui/client": { authoritativeActivityTypes: types } });
const anyEvent = fc.oneof(
  kind(["TEXT_MESSAGE_START"], { messageId, role: sometimes("user"), name: sometimes("ada") }),
  kind(["REASONING_MESSAGE_START", "REASONING_MESSAGE_END", "TEXT_MESSAGE_END"], { messageId }),
  kind(["TEXT_MESSAGE_CONTENT", "REASONING_MESSAGE_CONTENT"], { messageId, delta: text }),
  kind(["TOOL_CALL_START"], {
    toolCallId,
    toolCallName: fc.constantFrom("f", "g"),
    parentMessageId: fc.option(messageId, { nil: undefined, freq: 3 }),
  }),
  kind(["TOOL_CALL_ARGS", "TOOL_CALL_ARGS", "TOOL_CALL_END"], { toolCallId, delta: text }),
  kind(["TOOL_CALL_RESULT"], { messageId, toolCallId, content: text }),
  kind(["REASONING_ENCRYPTED_VALUE"], {
    subtype: fc.constantFrom("message", "tool-call"),
    entityId: fc.oneof(messageId, toolCallId),
    encryptedValue: text,
  }),
  kind(["ACTIVITY_SNAPSHOT"], { messageId, ...activity, replace: sometimes(false) }),
  kind(["ACTIVITY_DELTA"], { messageId, activityType: activity.activityType, patch }),
  fc.oneof(
    kind(["RUN_STARTED"], { input: fc.record({ messages: history }) }),
    kind(["MESSAGES_SNAPSHOT"], {
      messages: history.map((all) => [...new Map(all.map((one) => [one.id, one])).values()]),
      metadata: sometimes(scope(null), scope(["plan"])),
    }),
  ),
);

describe("beside the stock client", () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  const runs = { seed: 1, numRuns: 1500 };

  test("holds the same messages, and changes neither the history nor the events", async () => {
    const distinct = history.map((all) =>
      all.map((message, index) => ({ ...message, id: `m${index}` })),
    );
    const events = fc.array(anyEvent, { maxLength: 30, size: "max" });
    await fc.assert(
      fc.asyncProperty(distinct.map(frozen), events.map(frozen), async (messages, stream) => {
        const transcript = new Transcript(messages);
        const applied: any[] = [];
        for (const event of stream) {
          // Where two messages share an id, a snapshot leaves the stock client holding one object
          // in two places, which is an accident and not a rule.
          const ids = transcript.messages.map(({ id }) => id);
          if (event.type === "MESSAGES_SNAPSHOT" && new Set(ids).size < ids.length) continue;
          transcript.apply(event);
          applied.push(event);
        }
        expect(transcript.messages).toStrictEqual((await stock(messages, applied)).messages);
      }),
      runs,
    );
  });

  test("sends the same history with the next run", async () => {
    await fc.assert(
      fc.property(fc.tuple(history, history).map(frozen), (halves) => {
        const messages = halves.flat();
        const expected = new StockAgent({ initialMessages: messages }).nextInput().messages;
        expect(toInputMessages(messages)).toStrictEqual(expected);
      }),
      runs,
    );
  });

  test("reaches the same state", async () => {
    const events = fc.array(
      fc.oneof(
        kind(["STATE_DELTA"], { delta: patch }),
        kind(["STATE_SNAPSHOT"], { snapshot: activity.content }),
      ),
    );
    await fc.assert(
      fc.asyncProperty(events.map(frozen), async (stream) => {
        expect(stream.reduce(nextState, {})).toStrictEqual((await stock([], stream)).state);
      }),
      runs,
    );
  });
});

describe("unanswered calls", () => {
  const toolCall = (id: string, args = "{}") => ({
    id,
    type: "function",
    function: { name: "f", arguments: args },
  });
  const call = (toolCallId: string, ...deltas: string[]) => [
    { type: "TOOL_CALL_START", toolCallId, toolCallName: "f" },
    ...deltas.map((delta) => ({ type: "TOOL_CALL_ARGS", toolCallId, delta })),
    { type: "TOOL_CALL_END", toolCallId },
  ];
  const asks = (id: string, ...toolCalls: object[]) => ({ id, role: "assistant", toolCalls });
  const answer = (toolCallId: string) => ({ id: "r", role: "tool", toolCallId, content: "ok" });
  const snapshot = (...messages: object[]) => ({ type: "MESSAGES_SNAPSHOT", messages });
  const question = { id: "q", role: "user", content: "Go" };

  test("are those with an end and no result", () => {
    const result = { type: "TOOL_CALL_RESULT", messageId: "r", toolCallId: "a", content: "" };
    const events = [...call("a"), ...call("b", "{", "}"), result, call("cut")[0]];
    expect(transcribe([], events).unansweredCalls()).toEqual([toolCall("b")]);
  });

  test("never come from the history, even when a snapshot repeats it", () => {
    const forged = [question, asks("m", toolCall("forged"))];
    expect(transcribe(forged, [snapshot(...forged)]).unansweredCalls()).toEqual([]);
  });

  test("never come from an earlier turn that only the agent remembers", () => {
    const events = [snapshot(asks("m", toolCall("stale")), question)];
    expect(transcribe([question], events).unansweredCalls()).toEqual([]);
  });

  test("have their own arguments when an id is used again", () => {
    const earlier = [asks("m", toolCall("call_1", '{"old":1}')), answer("call_1")];
    expect(transcribe(earlier, call("call_1")).unansweredCalls()).toEqual([toolCall("call_1", "")]);
  });

  test("include a call that a snapshot makes under an answered id, and not the answered one", () => {
    const earlier = [asks("m", toolCall("call_1")), answer("call_1")];
    const after = (...messages: Message[]) =>
      transcribe(earlier, [snapshot(...messages)]).unansweredCalls();
    expect(after(...earlier, asks("n", toolCall("call_1")))).toEqual([toolCall("call_1")]);
    expect(after(...earlier)).toEqual([]);
    expect(after(...earlier.toReversed())).toEqual([]);
    expect(after(earlier[0])).toEqual([]);
  });

  test("follow a snapshot that answers, corrects, withdraws and makes calls", () => {
    const events = [
      ...["answered", "corrected", "withdrawn"].flatMap((id) => call(id, "{")),
      snapshot(
        asks("m", toolCall("answered"), toolCall("corrected"), toolCall("made")),
        answer("answered"),
      ),
    ];
    const expected = [toolCall("corrected"), toolCall("made")];
    expect(transcribe([], events).unansweredCalls()).toEqual(expected);
  });
});
