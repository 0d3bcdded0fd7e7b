import { text } from "node:stream/consumers";
import { frame } from "@surfacekit/core";
import { describe, expect, test, vi } from "vitest";
import { heldTool, serve, surfaceFor, tool, TRANSPORTS } from "../../test/harness.ts";
import { defineApprovalTool, runAgent, type RunOptions, type SurfaceTool } from "../index.ts";

const messages = [{ id: "u", role: "user" as const, content: "Hi" }];
const started = { type: "RUN_STARTED", threadId: "t", runId: "r" };
const finished = (rest = {}) => ({ ...started, type: "RUN_FINISHED", ...rest });
const say = (delta: string) => ({ type: "TEXT_MESSAGE_CHUNK", messageId: delta, delta });
const call = (toolCallId: string, toolCallName: string, delta = "{}") => ({
  type: "TOOL_CALL_CHUNK",
  parentMessageId: `for-${toolCallId}`,
  toolCallId,
  toolCallName,
  delta,
});
const resultsIn = (history: any[]) =>
  history
    .filter(({ role }) => role === "tool")
    .map((m) => [m.toolCallId, m.metadata?.surfacekit.code ?? m.content]);

/** Any AG-UI server: each step is the given events, after RUN_STARTED. */
async function agent(script: (step: number) => object[], tools: SurfaceTool[] = []) {
  const inputs: any[] = [];
  const server = await serve({}, async ({ nth, request, response }) => {
    inputs.push(JSON.parse(await text(request)));
    response.end([started, ...script(nth)].map(frame).join(""));
  });
  const surface = surfaceFor({ url: server.url, id: "s", tools });
  const run = (options: Partial<RunOptions> = {}) => runAgent(surface, { messages, ...options });
  return { server, surface, inputs, run };
}
const once =
  (...events: object[]) =>
  (step: number) =>
    step === 1 ? [...events, finished()] : [say("Done"), finished()];

describe.each(TRANSPORTS)("over $transport", ({ fetch }) => {
  test("the real server's agent calls an inline tool and gets its result", async () => {
    const server = await serve({
      agent: async function* (input: any, { caller }: any): any {
        const last = input.messages.at(-1);
        yield started;
        yield last.role === "tool"
          ? say(`${last.content} for ${JSON.stringify(caller)}`)
          : call("1", input.tools[0].name);
        yield finished();
      },
    });
    const surface = surfaceFor({
      url: server.url,
      fetch,
      tools: [tool("page.read", () => "read")],
    });

    const result = await runAgent(surface, { messages, caller: "U1" });

    expect(result.messages.at(-1)!.content).toBe('read for "U1"');
    expect(server.requests.map(({ route }) => route)).toEqual(["POST /", "POST /"]);
  });

  test.each(["end", "destroy"] as const)(
    "a stream that stops by %s() runs no handler, and rejects",
    async (stop) => {
      const handler = vi.fn();
      const events = [started, say("So far"), call("1", "a"), call("2", "a", '{"x')];
      const server = await serve({}, ({ response }) => response.write(events.map(frame).join("")));
      const surface = surfaceFor({ url: server.url, fetch, tools: [tool("a", handler)] });
      const onEvent = ({ delta }: any) => delta === '{"x' && server.requests[0].response[stop]();

      const error = await runAgent(surface, { messages, onEvent }).catch((e) => e);

      expect(error.code).toBe("run_incomplete");
      expect(error.messages[1].content).toBe("So far");
      expect(handler).not.toHaveBeenCalled();
      expect(server.requests).toHaveLength(1);
    },
  );
});

test("calls overlap, and one continuation carries every result, failures included", async () => {
  const held = heldTool();
  const tools = [
    held.tool,
    tool("frees", () => held.finish("freed")),
    tool("throws", () => JSON.parse("{")),
  ];
  const { run, inputs } = await agent(
    once(call("1", "held"), call("2", "frees"), call("3", "throws"), call("4", "held", "{oops")),
    tools,
  );
  const onResult = vi.fn();

  const result = await run({ threadId: "t", caller: { user: 1 }, onResult });

  const expected = [
    ["1", "freed"],
    ["2", "null"],
    ["3", "tool_failed"],
    ["4", "invalid_arguments"],
  ];
  expect(inputs.map((input) => resultsIn(input.messages))).toEqual([[], expected]);
  expect(result.messages.at(-1)!.content).toBe("Done");
  expect(held.calls).toMatchObject([{ threadId: "t", caller: { user: 1 }, principal: undefined }]);
  expect(onResult).toHaveBeenCalledTimes(4);
  expect(messages).toHaveLength(1);
});

test("the input has the tools but no approver, and resumes only once", async () => {
  const approver = defineApprovalTool({ name: "ask", execute: () => true });
  const { run, inputs, server } = await agent(once(call("1", "a"), call("2", "ask")), [
    tool("a"),
    approver,
  ]);
  const resume = [{ interruptId: "i", status: "resolved" as const }];

  await run({ runId: "first", resume, requireTools: ["x"], forwardedProps: { mine: 1 } });

  expect(inputs[0]).toMatchObject({ runId: "first", resume, tools: [{ name: "a" }], context: [] });
  expect(inputs[1].forwardedProps).toEqual({ mine: 1, surfacekit: { requireTools: ["x"] } });
  expect([inputs[1].resume, inputs[1].runId === "first"]).toEqual([undefined, false]);
  expect(inputs[1].threadId).toBe(inputs[0].threadId);
  expect(resultsIn(inputs[1].messages)).toEqual([["1", "a"]]);
  expect(server.requests[0].query.get("surface")).toBe("s");
});

test.each([
  [
    "the server answered",
    [
      call("1", "a"),
      { type: "TOOL_CALL_RESULT", messageId: "m", toolCallId: "1", content: "" },
      finished(),
    ],
  ],
  ["is another's", [call("1", "web_search"), finished()]],
  [
    "is not pending",
    [call("1", "a"), finished({ outcome: { type: "success", pendingToolCallIds: [] } })],
  ],
  [
    "only the history holds",
    [finished({ outcome: { type: "success", pendingToolCallIds: ["old"] } })],
  ],
])("a call that %s is not executed", async (_, events) => {
  const handler = vi.fn();
  const { run, inputs } = await agent(() => events, [tool("a", handler)]);
  const old = { id: "old", type: "function" as const, function: { name: "a", arguments: "{}" } };

  await run({ messages: [{ id: "m0", role: "assistant", toolCalls: [old] }] });

  expect([handler.mock.calls.length, inputs.length]).toEqual([0, 1]);
});

test("state is carried from step to step, and interrupts are returned with their calls unrun", async () => {
  const interrupts = [{ id: "i", reason: "approval", toolCallId: "2" }];
  const replace = (value: number) => ({
    type: "STATE_DELTA",
    delta: [{ op: "replace", path: "/n", value }],
  });
  const { run, inputs } = await agent(
    (step) => [
      replace(step),
      call(`${step}`, "a"),
      finished(step === 2 && { outcome: { type: "interrupt", interrupts } }),
    ],
    [tool("a")],
  );
  const state = { n: 0 };

  const result = await run({ state });

  expect([state, inputs[1].state, result.state]).toEqual([{ n: 0 }, { n: 1 }, { n: 2 }]);
  expect(result.interrupts).toEqual(interrupts);
  expect(resultsIn(result.messages)).toEqual([["1", "a"]]);
});

test("an agent that always asks for another call stops at the limit, with every call answered", async () => {
  const { run } = await agent((step) => [call(`${step}`, "a"), finished()], [tool("a")]);

  const error = await run({ maxSteps: 3 }).catch((e) => e);

  expect(error.code).toBe("limit_exceeded");
  expect(resultsIn(error.messages)).toEqual([
    ["1", "a"],
    ["2", "a"],
    ["3", "limit_exceeded"],
  ]);
});

test("a model that repeats a call id has each call executed and kept", async () => {
  const { run } = await agent(
    (step) => [
      step < 3
        ? { ...call("call_1", "echo", `[${step}]`), parentMessageId: `m${step}` }
        : say("Done"),
      finished(),
    ],
    [tool("echo", (args) => args)],
  );

  const { messages } = await run();

  const shown = messages.map((m: any) => m.toolCalls?.[0].function.arguments ?? m.content);
  expect(shown).toEqual(["Hi", "[1]", "[1]", "[2]", "[2]", "Done"]);
});

test.each([
  ["thread_lost", "thread_lost"],
  ["ITS_OWN", "agent_failed"],
])("a continuation that fails with %s rejects with the results so far", async (sent, code) => {
  const { run, inputs } = await agent(
    (step) =>
      step === 1
        ? [call("1", "a"), finished()]
        : [{ type: "RUN_ERROR", message: "No", code: sent }],
    [tool("a")],
  );

  const error = await run().catch((e) => e);

  expect(error).toMatchObject({ code, message: "No", cause: { code: sent } });
  expect([resultsIn(error.messages), inputs.length]).toEqual([[["1", "a"]], 2]);
});

test("a tool's timeout aborts it, and the run goes on", async () => {
  const slow = heldTool("slow", { timeoutMs: 10 });
  const { run } = await agent(once(call("1", "slow")), [slow.tool]);

  expect(resultsIn((await run()).messages)).toEqual([["1", "timeout"]]);
  expect(slow.calls[0].signal.reason.code).toBe("timeout");
});

test.each(["cancelled", "closed"])(
  "a run that is %s aborts its handlers and does not continue",
  async (code) => {
    const held = heldTool();
    const controller = new AbortController();
    const { run, inputs, surface } = await agent(once(call("1", "held")), [held.tool]);
    const outcome = run({ signal: controller.signal }).catch((e) => e);
    await expect.poll(() => held.calls.length).toBe(1);

    if (code === "closed") await surface.close();
    else controller.abort();

    const error = await outcome;
    expect([error.code, resultsIn(error.messages)]).toEqual([code, [["1", "cancelled"]]]);
    expect([held.calls[0].signal.aborted, inputs.length]).toEqual([true, 1]);
  },
);

test("an onEvent that throws cancels the run, as its cause", async () => {
  const cause = new Error("render failed");
  const { run } = await agent(once(say("Hi")));

  await expect(
    run({
      onEvent: () => {
        throw cause;
      },
    }),
  ).rejects.toMatchObject({ code: "cancelled", cause });
});

test("a refusal keeps its code and status", async () => {
  const surface = surfaceFor({ url: (await serve({ authenticate: () => null })).url });

  await expect(runAgent(surface, { messages })).rejects.toMatchObject({
    code: "unauthenticated",
    status: 401,
    messages,
  });
});

test("a run is over when it has finished, even if its stream stays open", async () => {
  const server = await serve({}, ({ response }) =>
    response.write(frame(started) + frame(finished({ result: 7 }))),
  );

  expect((await runAgent(surfaceFor({ url: server.url }), { messages })).result).toBe(7);
});

test("a thread's default id is a new UUID, as LangGraph requires", async () => {
  const { run } = await agent(() => [finished()]);
  const [first, second] = [await run(), await run()];
  expect(first.threadId).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-8[\da-f]{3}-[\da-f]{12}$/);
  expect(second.threadId).not.toBe(first.threadId);
});
