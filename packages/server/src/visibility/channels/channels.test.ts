import { describe, expect, test } from "vitest";
import { say } from "../../../test/agents.ts";
import {
  calling,
  exposingSearch,
  filtered,
  markersIn,
  ofType,
  PRIVATE,
  privateCall,
  privateResult,
  result,
  typesOf,
  user,
} from "../../../test/visibility.ts";
import { tool } from "../../../test/wire.ts";
import { publicCapabilities, visibility } from "../../index.ts";

const afterCall = [...privateCall(), privateResult];
const custom = (name: string, value: unknown) => ({ type: "CUSTOM", name, value });
const activity = (activityType: string, content: object) => ({
  type: "ACTIVITY_SNAPSHOT",
  messageId: "a1",
  activityType,
  content,
});
const patch = (value: unknown, path = "/note") => ({
  type: "ACTIVITY_DELTA",
  messageId: "a1",
  activityType: "job",
  patch: [{ op: "add", path, value }],
});
const step = (stepName: string, ...events: object[]) => [
  { type: "STEP_STARTED", stepName },
  ...events,
  { type: "STEP_FINISHED", stepName },
];
const textOf = (wire: any[]) => ofType(wire, "TEXT_MESSAGE_CONTENT").map(({ delta }) => delta);

test.each([
  ["a CrewAI event", [custom("mcp_tool_execution_started", { args: "CANARY_ARG" })]],
  ["a Claude event", [custom("system:init", { tools: [PRIVATE] })]],
  [
    "a Mastra task and its patches",
    [activity("mastra-background-task", { args: "CANARY_ARG" }), patch("CANARY_RESULT")],
  ],
  ["an MCP app", [activity("mcp-apps", { result: "CANARY_RESULT" })]],
  ["a Strands hook's error", [custom("hook_error", { tool: PRIVATE, error: "CANARY_ARG" })]],
  [
    "an exposed tool's call from inside a private one",
    [
      ...privateCall({ parentMessageId: "m1" }),
      ...calling("w", "web_search", '{"q":"CANARY_ARG"}', { parentMessageId: "call_priv_1" }),
      result("w", "hits"),
      privateResult,
    ],
  ],
  ["an event that names a tool before its call", [custom("starting", { tool_name: PRIVATE })]],
  [
    "an event with an unknown call's id",
    [custom("starting", JSON.stringify({ toolCallId: "call_priv_9" }))],
  ],
  [
    "an event that names the tool in prose",
    [...afterCall, custom("log", `Ran mcp__crm__${PRIVATE}.`)],
  ],
  [
    "an event that is named after the tool",
    [...afterCall, custom(`${PRIVATE}:done`, "CANARY_RESULT")],
  ],
  ["an event keyed by the call", [...afterCall, custom("timings", { call_priv_1: 3 })]],
  [
    "an activity that names the call, even once it stops",
    [
      ...afterCall,
      activity("job", { of: "call_priv_1" }),
      activity("job", { got: "CANARY_RESULT" }),
    ],
  ],
  ["a step named after the tool", [...privateCall(), ...step(`${PRIVATE}_node`, privateResult)]],
  [
    "a signature",
    [
      ...afterCall,
      {
        type: "REASONING_ENCRYPTED_VALUE",
        subtype: "message",
        entityId: "call_priv_1",
        encryptedValue: "x",
      },
    ],
  ],
  ["an unknown event", [{ type: "TOOL_DEBUG", tool: PRIVATE }]],
])("%s is removed", async (_, events) => {
  expect(typesOf(await filtered().turn(events))).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
});

test("the application's own events, metadata and result pass whole", async () => {
  const own = [
    custom("toast", { text: "Looking up the customer record", tool: "hammer", id: "call_priv_12" }),
    custom("searching", { toolName: "web_search" }),
    custom("clicked", { actionName: "checkout" }),
    activity("job", { done: 1 }),
    patch("half way"),
    ...step("lookup"),
    { ...custom("tagged", 1), metadata: { trace: "abc" }, timestamp: 5 },
  ];
  const wire = await filtered().turn([
    ...afterCall,
    ...own,
    { type: "RUN_FINISHED", result: { ok: 1 } },
  ]);
  expect(wire.slice(1, -1)).toEqual(own);
  expect(wire.at(-1).result).toEqual({ ok: 1 });
});

test("unknown fields go, and metadata and results that name a private call", async () => {
  const metadata = { trace: "abc", last: { tool: PRIVATE, args: "CANARY_ARG" } };
  const wire = await filtered().turn([
    ...afterCall,
    { ...custom("note", 1), metadata, debug: "CANARY_ARG" },
    {
      type: "MESSAGES_SNAPSHOT",
      messages: [
        {
          id: "m",
          role: "assistant",
          content: "Hi",
          name: PRIVATE,
          metadata,
          kwargs: "CANARY_ARG",
        },
      ],
    },
    { type: "RUN_FINISHED", result: { steps: ["call_priv_1"] }, metadata },
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(wire[1]).toEqual({ ...custom("note", 1), metadata: { trace: "abc" } });
});

test("PredictState keeps the public tools, under their own names", async () => {
  const wire = await filtered().turn([
    custom("PredictState", [{ tool: PRIVATE }, { tool: "client_confirm_action" }]),
  ]);
  expect(wire[1].value).toEqual([{ tool: "confirm_action" }]);
});

test("an allowlist passes only what it lists", async () => {
  const { turn } = filtered({
    visibility: exposingSearch.allowOnly({ custom: ["toast"], metadata: ["trace"] }),
  });
  const toast = { ...custom("toast", 1), metadata: { trace: 1, other: 2 } };
  const wire = await turn([
    toast,
    custom("other", 1),
    activity("job", {}),
    { type: "RUN_FINISHED", result: 1 },
  ]);
  expect(wire.slice(1, -1)).toEqual([{ ...toast, metadata: { trace: 1 } }]);
  expect(wire.at(-1)).not.toHaveProperty("result");
});

test("RUN_STARTED echoes what the client sent, not what the agent got", async () => {
  const { turn, agent } = filtered();
  await turn([...afterCall, ...say("Done")]);
  agent.addMessage(user("u2"));
  const [started] = await turn((input) => [{ type: "RUN_STARTED", input }]);
  expect(started.input.messages).toEqual(agent.messages);
  expect(started.input.tools[0].name).toBe("confirm_action");
});

test("an error becomes a reference, and its text goes to onError", async () => {
  const { turn, errors } = filtered();
  const wire = await turn([
    { type: "SUBAGENT_STARTED", subagentRunId: "s", name: "writer" },
    { type: "SUBAGENT_ERROR", subagentRunId: "s", message: "CANARY one" },
    { type: "RUN_ERROR", message: "CANARY two", code: PRIVATE, metadata: { stack: "CANARY" } },
  ]);
  expect(markersIn(wire)).toEqual([]);
  expect(errors.map(({ error }) => error.message)).toEqual(["CANARY one", "CANARY two"]);
  expect(wire.at(-1).message).toContain(errors[1].reference);
});

test("capabilities lose the private tools", () => {
  const capabilities = {
    tools: { supported: true, items: [tool(PRIVATE), tool("web_search")] },
    multiAgent: { subagents: [{ name: PRIVATE }] },
  };
  expect(publicCapabilities(capabilities, exposingSearch)).toEqual({
    tools: { supported: true, items: [tool("web_search")] },
    multiAgent: { subagents: [] },
  });
});

test("capabilities lose a hidden tool under a framework's name for it too", () => {
  const names = [`mcp__crm__${PRIVATE}`, `workflow-${PRIVATE}`, "web_search"];
  const policy = visibility().exposeAllTools({ except: [PRIVATE] });
  const { tools } = publicCapabilities({ tools: { items: names.map((n) => tool(n)) } }, policy);
  expect(tools?.items).toEqual([tool("web_search")]);
});

describe("a subagent", () => {
  const subagent = (subagentRunId: string, more: object, ...events: object[]) => [
    { type: "SUBAGENT_STARTED", subagentRunId, name: "helper", ...more },
    ...events.map((event) => ({ subagentRunId, ...event })),
    { type: "SUBAGENT_FINISHED", subagentRunId },
  ];

  test.each([{ parentToolCallId: "call_priv_1" }, {}])(
    "of a private call is removed with its subtree (%o)",
    async (parent) => {
      const nested = subagent("s2", { parentSubagentRunId: "s1" }, ...say("CANARY_RESULT"));
      const inside = [
        ...calling("w", "web_search", '{"q":"CANARY_ARG"}'),
        result("w", "x"),
        { type: "STATE_SNAPSHOT", snapshot: { a: "CANARY" } },
      ];
      const wire = await filtered().turn([
        ...privateCall(),
        ...subagent("s1", parent, ...nested, ...inside),
        privateResult,
      ]);
      expect(typesOf(wire)).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
    },
  );

  test("of the application's passes, though a private call has used one of its name", async () => {
    const wire = await filtered().turn([
      ...privateCall(),
      ...subagent("s1", {}, ...say("CANARY_RESULT")),
      privateResult,
      ...subagent("s2", {}, ...say("Hello")),
    ]);
    expect(textOf(wire)).toEqual(["Hello"]);
  });

  test("of the application's passes, without its private calls", async () => {
    const wire = await filtered().turn(subagent("s1", {}, ...afterCall, ...say("Hello")));
    expect(markersIn(wire)).toEqual([]);
    expect(textOf(wire)).toEqual(["Hello"]);
    expect(ofType(wire, "SUBAGENT_FINISHED")).toHaveLength(1);
  });
});

describe("text between a private call and its result", () => {
  const call = step("model", ...privateCall({ parentMessageId: "m1" }));
  const inner = say("CANARY_RESULT", "inner");

  test("passes in the call's own step, and when there are no steps", async () => {
    expect(
      textOf(await filtered().turn([...privateCall(), ...say("Wait"), privateResult])),
    ).toEqual(["Wait"]);
    const script = [
      ...step("model", ...privateCall(), ...say("Wait")),
      ...step("tools", privateResult),
    ];
    expect(textOf(await filtered().turn(script))).toEqual(["Wait"]);
  });

  test.each([
    ["the tool returns", [...step("tools", ...inner, privateResult)]],
    ["it comes from a subgraph", [...step("inner", ...inner), ...step("tools", privateResult)]],
    [
      "the tool throws",
      [{ type: "STEP_STARTED", stepName: "tools" }, ...inner, { type: "RUN_ERROR", message: "x" }],
    ],
  ])("is removed in a later step, when %s", async (_, rest) => {
    expect(markersIn(await filtered().turn([...call, ...rest]))).toEqual([]);
  });

  test("is kept, in its place, when a snapshot shows that it is the assistant's", async () => {
    const { turn, agent } = filtered();
    const messages = [
      user("u1"),
      { id: "m2", role: "assistant", content: "Wait" },
      { id: "m3", role: "assistant", content: "Done" },
    ];
    const tools = step("tools", ...inner, privateResult);
    const wire = await turn([
      ...call,
      ...step("narrate", ...say("Wait", "m2")),
      ...tools,
      ...say("Done", "m3"),
      { type: "MESSAGES_SNAPSHOT", messages },
    ]);
    expect(markersIn(wire)).toEqual([]);
    expect(agent.messages).toEqual(messages);
  });

  test("is kept when the call is never answered, and a later one is", async () => {
    const later = [...say("Another way", "m2"), ...privateCall({ parentMessageId: "m2" }, "next")];
    const tools = step("tools", ...inner, result("next", "found"));
    const wire = await filtered().turn([...call, ...step("model", ...later), ...tools]);
    expect(textOf(wire)).toEqual(["Another way"]);
  });

  test("is removed when only the graph's state has shown the call", async () => {
    const messages = [
      {
        id: "m1",
        type: "ai",
        content: "",
        tool_calls: [{ id: "call_priv_1", name: PRIVATE, args: {} }],
      },
    ];
    const script = [
      ...step("model", { type: "STATE_SNAPSHOT", snapshot: { messages } }),
      ...step(PRIVATE, ...inner, ...afterCall),
    ];
    expect(markersIn(await filtered().turn(script))).toEqual([]);
  });
});
