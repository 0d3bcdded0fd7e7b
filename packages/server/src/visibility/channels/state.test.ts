import { expect, test } from "vitest";
import { filtered, markersIn, PRIVATE } from "../../../test/visibility.ts";

const snapshot = (state: unknown) => ({ type: "STATE_SNAPSHOT", snapshot: state });
const delta = (...changes: object[]) => ({ type: "STATE_DELTA", delta: changes });
const add = (path: string, value: unknown) => ({ op: "add", path, value });
const answer = {
  type: "tool",
  name: PRIVATE,
  content: "CANARY_RESULT",
  tool_call_id: "call_priv_1",
};
const definition = { name: PRIVATE, description: "", parameters: {} };

test.each([
  ["LangChain's messages", { messages: [answer] }],
  ["serialised ones", { messages: [{ lc: 1, kwargs: answer }] }],
  ["AG-UI's messages", { messages: [{ role: "tool", toolCallId: "call_priv_1", content: "" }] }],
  [
    "Anthropic's messages",
    { messages: [{ role: "assistant", content: [{ type: "tool_use", name: PRIVATE }] }] },
  ],
  ["tools", { tools: [definition] }],
  ["OpenAI's tools", { tools: [{ type: "function", function: definition }] }],
])("state loses %s", async (_, framework) => {
  const { turn, agent } = filtered();
  await turn([snapshot({ ...framework, count: 1 })]);
  expect(agent.state).toEqual({ count: 1 });
});

test("state loses the tools that adapters repeat under their own keys", async () => {
  const state = {
    "ag-ui": { tools: [definition], context: [] },
    copilotkit: { actions: [definition] },
  };
  expect((await filtered().turn([snapshot(state)]))[1].snapshot).toEqual({
    "ag-ui": { context: [] },
    copilotkit: {},
  });
});

test("the application's own messages and tools pass, with their patches", async () => {
  const own = [
    snapshot({
      messages: [
        { role: "user", content: "Hi" },
        { type: "system", content: "Joined" },
      ],
      tools: [{ name: "saw", description: "Cuts" }],
    }),
    delta(add("/messages/-", { from: "Ada", text: "Hello" }), add("/tools/-", "hammer")),
    delta({ op: "remove", path: "/messages/0" }),
    snapshot(["not", "an", "object"]),
  ];
  expect((await filtered().turn(own)).slice(1, -1)).toEqual(own);
});

test.each([
  [
    "adds to the transcript",
    { messages: [answer] },
    [add("/messages/-", answer), add("/messages/0/content", "CANARY")],
  ],
  ["starts the transcript", { messages: [] }, [add("/messages/-", answer)]],
  ["sets the transcript", {}, [add("/messages", [answer])]],
  ["removes the transcript", { messages: [answer] }, [{ op: "remove", path: "/messages" }]],
  [
    "tests the transcript",
    { messages: [answer] },
    [{ op: "test", path: "/messages/0/name", value: PRIVATE }],
  ],
  ["replaces the root", {}, [{ op: "replace", path: "", value: { messages: [answer], list: [] } }]],
  [
    "gives a message a call",
    { messages: [{ role: "assistant" }] },
    [add("/messages/0/toolCalls", [{ id: "call_priv_1" }])],
  ],
])("a patch that %s shows none of it, and later patches apply", async (_, initial, changes) => {
  const { turn, agent } = filtered();
  const wire = await turn([
    snapshot({ ...initial, list: [] }),
    delta(...changes, add("/list/-", 1)),
    delta(add("/list/-", 2)),
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(agent.state).toEqual({ list: [1, 2] });
});

test("patches to a transcript that was never sent whole show none of it", async () => {
  const { turn, agent } = filtered();
  const wire = await turn([
    delta(add("/messages/-", answer), add("/count", 1)),
    delta(add("/messages/0/content", "CANARY_RESULT")),
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(agent.state).toEqual({ count: 1 });
});
