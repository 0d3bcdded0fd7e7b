import { describe, expect, test, vi } from "vitest";
import { say } from "../../../test/agents.ts";
import {
  calling,
  confirm,
  filtered,
  interrupted,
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
import { visibility } from "../../index.ts";

const inM1 = { parentMessageId: "m1" };
const namesIn = (wire: any[]) => ofType(wire, "TOOL_CALL_START").map((e) => e.toolCallName);
const holder = (id: string, ...calls: [string, string, string][]) => ({
  id,
  role: "assistant",
  toolCalls: calls.map(([id, name, args]) => ({
    id,
    type: "function",
    function: { name, arguments: args },
  })),
});

describe("calls", () => {
  test("are all private by default, and onEvent says which and why", async () => {
    const { turn, events } = filtered({ visibility: undefined });
    const wire = await turn([...privateCall(), privateResult, result("call_priv_2", "CANARY")]);
    expect(typesOf(wire)).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
    expect(ofType(events, "call.hidden")).toMatchObject([
      {
        name: PRIVATE,
        toolCallId: "call_priv_1",
        reason: "not_exposed",
        principal: "ada",
        preview: false,
      },
      { toolCallId: "call_priv_2", reason: "unknown_call" },
    ]);
  });

  test("that share an id are each judged by their own tool", async () => {
    const { turn, agent } = filtered();
    const wire = await turn((input) => [
      ...privateCall(inM1, "call_1"),
      result("call_1", "CANARY_RESULT", "r1"),
      ...calling("call_1", "web_search", "{}", { parentMessageId: "m2" }),
      result("call_1", "hits", "r2"),
      {
        type: "MESSAGES_SNAPSHOT",
        messages: [
          ...input.messages,
          holder("m1", ["call_1", PRIVATE, "{}"]),
          { id: "r1", role: "tool", toolCallId: "call_1", content: "CANARY_RESULT" },
          holder("m2", ["call_1", "web_search", "{}"]),
          { id: "r2", role: "tool", toolCallId: "call_1", content: "hits" },
        ],
      },
    ]);
    expect(markersIn(wire)).toEqual([]);
    expect(agent.messages.map(({ id }) => id)).toEqual(["u1", "m2", "r2"]);
  });

  test("that leave a run waiting log the line that would fix it, once", async () => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    const { turn } = filtered();
    const finished = {
      type: "RUN_FINISHED",
      outcome: { type: "success", pendingToolCallIds: ["call_priv_1"] },
    };
    expect((await turn([...privateCall(), finished])).at(-1).outcome).toEqual({ type: "success" });
    await turn(privateCall());
    expect(warn.mock.calls).toEqual([[expect.stringContaining(`Add .exposeTool("${PRIVATE}")`)]]);
    warn.mockRestore();
  });
});

describe("a public call beside a private one", () => {
  const search = (args: string) => calling("web", "web_search", args, inM1);
  const noArguments = calling("call_priv_1", PRIVATE, "", inM1);

  test.each([
    ["two documents", [...noArguments, ...search('{"id":"CANARY_ARG"}{"q":"x"}')]],
    [
      "one document, when the private call got none",
      [...noArguments, ...search('{"id":"CANARY_ARG"}')],
    ],
    [
      "the rest of the private call's",
      [...calling("call_priv_1", PRIVATE, '{"id":"', inM1), ...search('{"q":"CANARY_ARG"}')],
    ],
  ])("is withheld when its arguments are %s", async (_, calls) => {
    const { turn, events } = filtered();
    const wire = await turn([...calls, privateResult, result("web", "hits")]);
    expect(typesOf(wire)).toEqual(["RUN_STARTED", "RUN_FINISHED"]);
    expect(events).toContainEqual(
      expect.objectContaining({ toolCallId: "web", reason: "mixed_arguments" }),
    );
  });

  test("is closed if it had started before the private one", async () => {
    const [start, args, end] = search('{"id":"CANARY_ARG"}{"q":"x"}');
    const wire = await filtered().turn([
      start,
      ...noArguments,
      args,
      end,
      privateResult,
      result("web", "hits"),
    ]);
    expect(typesOf(wire).slice(1, -1)).toEqual(["TOOL_CALL_START", "TOOL_CALL_END"]);
  });

  test("arrives in its place once a snapshot has its own arguments", async () => {
    const { turn, agent } = filtered();
    const messages = [
      user("u1"),
      holder(
        "m1",
        ["call_priv_1", PRIVATE, '{"id":"CANARY_ARG"}'],
        ["web", "web_search", '{"q":"x"}'],
      ),
      { id: "r-web", role: "tool", toolCallId: "web", content: "hits" },
      { id: "m2", role: "assistant", content: "ok" },
    ];
    const mixed = [...noArguments, ...search('{"id":"CANARY_ARG"}{"q":"x"}')];
    const wire = await turn([
      ...mixed,
      privateResult,
      result("web", "hits"),
      ...say("ok", "m2"),
      { type: "MESSAGES_SNAPSHOT", messages },
    ]);
    expect(markersIn(wire)).toEqual([]);
    expect(agent.messages).toEqual(
      messages.with(1, holder("m1", ["web", "web_search", '{"q":"x"}'])),
    );
  });
});

describe("the client's namespace", () => {
  const plain = calling("c1", "confirm_action", "{}");

  test("gives the agent safe names and schemas, and the client its own", async () => {
    const { turn, inputs, agent, given } = filtered();
    const tools = [tool("slack.sendMessage", { parameters: {} })];
    const wire = await turn(calling("c1", "client_slack__sendMessage", "{}"), { tools });
    expect(inputs[0].tools).toMatchObject([
      { name: "client_slack__sendMessage", parameters: { type: "object", properties: {} } },
    ]);
    expect(namesIn(wire)).toEqual(["slack.sendMessage"]);

    agent.addMessage({ id: "r1", role: "tool", toolCallId: "c1", content: "sent" });
    await turn([], { tools: [] });
    expect(given().slice(1)).toMatchObject([
      holder("c1", ["c1", "client_slack__sendMessage", "{}"]),
      { content: "sent" },
    ]);
  });

  test("changes only the names that providers refuse under exposeAllTools()", async () => {
    const { turn, inputs } = filtered({ visibility: visibility().exposeAllTools() });
    const wire = await turn(calling("c1", "client_a__b", "{}"), { tools: [confirm, tool("a.b")] });
    expect(inputs[0].tools.map(({ name }) => name)).toEqual(["confirm_action", "client_a__b"]);
    expect(namesIn(wire)).toEqual(["a.b"]);
  });

  test("streams a kept name at once, and releases any other plain name at the end", async () => {
    const script = [...plain, ...say("Well?")];
    const kept = await filtered({ keepClientToolNames: ["confirm_action"] }).turn(script);
    expect(typesOf(kept)[1]).toBe("TOOL_CALL_START");
    expect(typesOf(await filtered().turn(script)).slice(-4, -1)).toEqual(typesOf(plain));
  });

  const answered = [
    user("u1"),
    holder("c1", ["c1", "confirm_action", "{}"]),
    { id: "r", role: "tool", toolCallId: "c1", content: "x" },
  ];
  test.each([
    ["the agent answers it", [result("c1", "x")]],
    ["a snapshot answers it", [{ type: "MESSAGES_SNAPSHOT", messages: answered }]],
    ["the run fails", [{ type: "RUN_ERROR", message: "x" }]],
    ["the run is interrupted", [interrupted({ id: "i", reason: "x" })]],
    ["the agent knows the prefix", calling("c2", "client_confirm_action", "{}")],
  ])("never releases a plain name when %s", async (_, rest) => {
    expect(JSON.stringify(await filtered().turn([...plain, ...rest]))).not.toContain('"c1"');
  });

  test("answers a declared name alike, whether or not the policy hides it", async () => {
    const script = calling("c1", `client_${PRIVATE}`, "{}");
    const parameters = { tools: [tool(PRIVATE)], runId: "r" };
    const hiding = filtered({ visibility: visibility().hideTool(PRIVATE) });
    expect(await hiding.turn(script, parameters)).toEqual(
      await filtered().turn(script, parameters),
    );
    const wire = await hiding.turn(
      [...privateCall(), ...calling("c2", "client_confirm_action", "{}")],
      { tools: [tool(PRIVATE), confirm] },
    );
    expect(markersIn(wire)).toEqual([]);
  });

  test("keeps a hidden registered tool private after its surface has left", async () => {
    const { turn } = filtered({
      visibility: visibility().exposeAllTools({ except: ["crm.find"] }),
    });
    const old = [holder("m0", ["old", "client_crm__find", '{"id":"CANARY_ARG"}']), user("u1")];
    expect(markersIn(await turn([{ type: "MESSAGES_SNAPSHOT", messages: old }]))).toEqual([]);
  });
});

test("a client that guesses a private call of a checkpoint is not sent its result", async () => {
  const guessed: any = holder("m1", ["call_1", PRIVATE, "{}"]);
  const answer = (content: string): any => ({
    id: "r",
    role: "tool",
    toolCallId: "call_1",
    content,
  });
  const { turn } = filtered({}, [user("u1"), guessed, answer("guess"), user("u2")]);
  const messages = [user("u1"), guessed, answer("CANARY_RESULT"), user("u2")];
  const wire = await turn([{ type: "MESSAGES_SNAPSHOT", messages }], { tools: [tool(PRIVATE)] });
  expect(JSON.stringify(wire)).not.toContain("CANARY");
});

test("a client cannot test names by what a snapshot drops from its own messages", async () => {
  const guesses = { name: PRIVATE, metadata: { [PRIVATE]: 1, other: 1 } };
  const sent: any[] = [
    { id: "m", role: "assistant", content: "Hi", ...guesses },
    { ...user("u1"), ...guesses },
  ];
  const { turn } = filtered({ visibility: visibility().hideTool(PRIVATE) }, sent);
  const wire = await turn(({ messages }) => [{ type: "MESSAGES_SNAPSHOT", messages }]);
  expect(wire[1].messages).toEqual(sent);
});
