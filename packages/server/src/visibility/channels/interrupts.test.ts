import { expect, test } from "vitest";
import { say } from "../../../test/agents.ts";
import {
  calling,
  exposingSearch,
  filtered,
  interrupted,
  markersIn,
  PRIVATE,
  privateCall,
  privateResult,
  user,
} from "../../../test/visibility.ts";

const interruptsOf = (wire: any[]) => wire.at(-1).outcome.interrupts;
const resuming = (wire: any[], status = "resolved") => ({
  resume: interruptsOf(wire).map(({ id }: any) => ({ interruptId: id, status })),
});
const asking = [
  ...privateCall(),
  interrupted({ id: "call_priv_1", reason: "tool_call", toolCallId: "call_priv_1" }),
];
const step = (stepName: string, ...events: object[]) => [
  { type: "STEP_STARTED", stepName },
  ...events,
  { type: "STEP_FINISHED", stepName },
];

test.each([
  ["its name in the message", privateCall(), { message: `Approve ${PRIVATE}?` }],
  [
    "its arguments in words of the tool's own",
    privateCall(),
    { metadata: { question: "Open CANARY_ARG?" } },
  ],
  [
    "a short argument under its own key",
    calling("c", PRIVATE, '{"id":7}'),
    { metadata: { id: 7 } },
  ],
  ["an id that was never sent", [], { toolCallId: "call_priv_1", message: `Run ${PRIVATE}?` }],
  [
    "its arguments in the schema",
    privateCall(),
    { toolCallId: "call_priv_1", responseSchema: { default: "CANARY_ARG" } },
  ],
  [
    "a request beside a public one",
    [],
    { metadata: { action_requests: [{ name: "web_search" }, { name: PRIVATE }] } },
  ],
])("an interrupt with %s is rebuilt, and maps back on resume", async (_, before, about) => {
  const { turn, inputs } = filtered();
  const wire = await turn([
    ...before,
    interrupted({ id: "original", reason: "approval", ...about }),
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(interruptsOf(wire)).toEqual([
    {
      id: expect.not.stringContaining("original"),
      reason: "approval",
      message: expect.any(String),
    },
  ]);
  await turn([], resuming(wire));
  expect(inputs[1].resume).toEqual([{ interruptId: "original", status: "resolved" }]);
});

test.each([
  ["an exposed call's", calling("w", "web_search", "{}"), { toolCallId: "w", metadata: { a: 1 } }],
  [
    "an exposed tool's, before its call",
    [],
    { toolCallId: "w", metadata: { mastra: { toolName: "web_search" } } },
  ],
  [
    "the application's own",
    privateCall(),
    { message: "Which plan?", responseSchema: { type: "string" } },
  ],
])("%s interrupt stays whole", async (_, before, about) => {
  const interrupt = { id: "original", reason: "approval", ...about };
  expect(interruptsOf(await filtered().turn([...before, interrupted(interrupt)]))).toEqual([
    interrupt,
  ]);
});

test("the application words a private interrupt", async () => {
  const policy = exposingSearch.describeInterrupts(
    ({ name, args }) => `${name === PRIVATE} ${Object.keys(args as object).join()}`,
  );
  expect(interruptsOf(await filtered({ visibility: policy }).turn(asking))[0].message).toBe(
    "true customerId",
  );
});

test("a suspended subagent lists the opaque id", async () => {
  const wire = await filtered().turn([
    { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "writer" },
    {
      type: "SUBAGENT_FINISHED",
      subagentRunId: "s",
      outcome: { type: "suspended", interruptIds: ["ask-call_priv_1"] },
    },
    interrupted({
      id: "ask-call_priv_1",
      reason: "approval",
      toolCallId: "call_priv_1",
      subagentRunId: "s",
    }),
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(wire.at(-2).outcome.interruptIds).toEqual([interruptsOf(wire)[0].id]);
});

test.each([
  [
    "an interrupt that named the tool",
    { metadata: { toolName: PRIVATE }, toolCallId: "call_priv_1" },
  ],
  ["the application's own", {}],
])("after %s, a step that starts before its call is removed", async (_, about) => {
  const { turn } = filtered();
  const first = await turn([interrupted({ id: "i", reason: "approval", ...about })]);
  const state = { type: "STATE_SNAPSHOT", snapshot: {} };
  const wire = await turn(
    [...step("review"), ...step(PRIVATE, state, ...privateCall(), privateResult)],
    resuming(first),
  );
  expect(wire.slice(1, -1)).toEqual([...step("review"), state]);
});

test("a lost thread's interrupt fails with thread_lost, and can still be cancelled", async () => {
  const { turn, server, inputs } = filtered();
  const wire = await turn(asking);
  await server.for("ada").forgetThread("t1");
  await expect(turn([], resuming(wire))).rejects.toThrow("thread_lost");
  await turn([], resuming(wire, "cancelled"));
  expect(inputs[1]).toMatchObject({ messages: [user("u1")], resume: [] });
});

test("an answer can be sent again after a run that failed, and not after one that did not", async () => {
  const { turn, another, given } = filtered();
  const resume = resuming(await turn(asking));
  await another([user("u1")]).turn([{ type: "RUN_ERROR", message: "Overloaded" }], resume);
  await turn([privateResult, ...say("Done")], resume);
  expect(given().map(({ id }) => id)).toEqual(["u1", "call_priv_1"]);
  await expect(another([user("u1")]).turn([], resume)).rejects.toThrow("thread_lost");
});

test("an answer that the agent takes for the call's result, and never sends back, is remembered", async () => {
  const { turn, agent, given } = filtered();
  const [{ id: interruptId }] = interruptsOf(await turn(asking));
  await turn(say("Done", "m2"), {
    resume: [{ interruptId, status: "resolved", payload: { ok: 1 } }],
  });
  agent.addMessage(user("u2"));
  await turn([]);
  expect(given().slice(2, 4)).toMatchObject([
    { toolCallId: "call_priv_1", content: '{"ok":1}' },
    { id: "m2" },
  ]);
});

test("an interrupt that a custom event announces is rebuilt only if it is private", async () => {
  const announcing = (toolCallId: string, toolName: string) => ({
    type: "CUSTOM",
    name: "on_interrupt",
    value: JSON.stringify({ toolCallId, toolName }),
  });
  const wire = await filtered().turn([
    announcing("w", "web_search"),
    announcing("call_priv_1", PRIVATE),
  ]);
  expect(wire[1]).toEqual(announcing("w", "web_search"));
  expect(JSON.parse(wire[2].value)).toEqual({ message: expect.any(String) });
});

test("an interrupt that names its call only in words is private, unless that tool is exposed", async () => {
  const asking = (name: string) => ({ id: "i", reason: "tool_call", message: `Approve ${name}?` });
  expect(markersIn(await filtered().turn([interrupted(asking(PRIVATE))]))).toEqual([]);
  const wire = await filtered().turn([interrupted(asking("web_search"))]);
  expect(wire.at(-1).outcome.interrupts).toEqual([asking("web_search")]);
});
