import { failure } from "test-support/failure";
import { expect, test, vi } from "vitest";
import { call, outcomesIn, question, resultsIn, say, scripted } from "../../test/agents.ts";
import { startServer, tool } from "../../test/wire.ts";

const SEND = "client_slack__sendMessage";
const messages = question;

test("a run pushes the agent's call, with its caller, and continues with the result", async () => {
  const agent = scripted(call("c1", SEND, { text: "hi" }));
  const { bot, peer, events } = await startServer({ agent });
  const stream = await peer().join(["slack.sendMessage"]);
  const running = bot.run({ messages, threadId: "t1", caller: { user: "U1" } });

  const pushed = await stream.nextCall();
  expect(pushed.id).not.toBe("c1");
  expect(pushed.args).toEqual({ text: "hi" });
  expect(pushed.start).toMatchObject({
    toolCallName: "slack.sendMessage",
    metadata: { surfacekit: { principal: "bot", threadId: "t1", caller: { user: "U1" } } },
  });
  await peer().answer(pushed.id, "posted");

  const result = await running;
  expect(result.messages).toMatchObject([
    { role: "user" },
    { toolCalls: [{ id: "c1", function: { name: "slack.sendMessage" } }] },
    { role: "tool", toolCallId: "c1", content: "posted" },
    { content: "Done" },
  ]);
  expect(result.calls).toMatchObject([{ name: "slack.sendMessage", args: { text: "hi" } }]);
  expect(agent.inputs[1].messages[1]).toMatchObject({ toolCalls: [{ function: { name: SEND } }] });
  expect(agent.inputs[1].runId).not.toBe(agent.inputs[0].runId);
  expect(agent.contexts[0]).toMatchObject({ principal: "bot", caller: { user: "U1" } });
  expect(events.at(-1)).toMatchObject({ type: "run.ended", outcome: "success", steps: 2 });
});

test("a run's messages can start the next, even when the surface has gone", async () => {
  const agent = scripted();
  const { bot } = await startServer({ agent });
  const made = { id: "c1", type: "function" as const };
  const toolCalls = [{ ...made, function: { name: "slack.sendMessage", arguments: "{}" } }];
  const result = await bot.run({
    messages: [
      { role: "assistant", toolCalls },
      { role: "tool", toolCallId: "c1", content: "posted" },
    ],
  });
  expect(agent.inputs[0].messages[0]).toMatchObject({ toolCalls: [{ function: { name: SEND } }] });
  expect(result.messages[0]).toMatchObject({ id: expect.any(String), toolCalls });
});

test("parallel calls overlap, and one continuation has all their results in order", async () => {
  const agent = scripted(["a", "b", "c"].flatMap((id) => call(id, "client_work", { id })));
  const { bot, peer } = await startServer({ agent });
  const stream = await peer().join(["work"]);
  const running = bot.run({ messages });
  const pushed = [await stream.nextCall(), await stream.nextCall(), await stream.nextCall()];
  const idOf = (id: string) => pushed.find(({ args }) => args.id === id)!.id;
  await peer().answer(idOf("c"), "third");
  await peer().answer(idOf("b"), "", { error: "It broke." });
  await peer().answer(idOf("a"), "first");

  const { calls } = await running;
  expect(agent.inputs).toHaveLength(2);
  expect(resultsIn(agent.inputs[1].messages)).toMatchObject([
    { content: "first" },
    { content: "It broke.\nIt may have run.", error: "It broke." },
    { content: "third" },
  ]);
  expect(calls.map(({ error }) => error?.code)).toEqual([undefined, "tool_failed", undefined]);
});

test("interleaved arguments stay apart, and malformed ones fail without running", async () => {
  const [good, bad] = [call("a", "client_work", '{"n":'), call("b", "client_work", '{"n"')];
  const rest = { type: "TOOL_CALL_ARGS", toolCallId: "a", delta: "1}" };
  const agent = scripted([good[0], bad[0], good[1], bad[1], rest, good[2], bad[2]]);
  const { bot, peer, events } = await startServer({ agent });
  const stream = await peer().join(["work"]);
  const running = bot.run({ messages });
  const pushed = await stream.nextCall();
  await peer().answer(pushed.id);
  expect(pushed.args).toEqual({ n: 1 });
  expect(outcomesIn((await running).messages)).toEqual(["done", "invalid_arguments"]);
  expect(events.filter(({ type }) => type === "call.started")).toHaveLength(1);
});

test.each([
  ["absent", call("a", "client_work").toSpliced(1, 1)],
  ["empty", call("a", "client_work", "")],
  ["blank", call("a", "client_work", " \n")],
  ["absent from a chunk", [{ type: "TOOL_CALL_CHUNK", toolCallId: "a", toolCallName: "work" }]],
])("arguments that are %s mean {}", async (_, step) => {
  const { bot, peer } = await startServer({ agent: scripted(step) });
  const stream = await peer().join(["work"]);
  const running = bot.run({ messages });
  const pushed = await stream.nextCall();
  await peer().answer(pushed.id);
  await running;
  expect(pushed.args).toEqual({});
});

test("an unknown tool, a timeout, a removed tool and a vanished surface give one result each", async () => {
  const agent = scripted(
    [...call("a", "nope"), ...call("b", "client_slow")],
    call("c", "client_slow"),
  );
  const quick = tool("slow", { metadata: { surfacekit: { timeoutMs: 20 } } });
  const approval = {
    async required() {
      await peer().register(["other"]);
      return false;
    },
  };
  const { bot, peer } = await startServer({ agent, approval });
  await peer().join([quick]);
  expect(outcomesIn((await bot.run({ messages })).messages)).toEqual([
    "unknown_tool",
    "timeout",
    "unknown_tool",
  ]);

  const second = await startServer({ agent: scripted(call("a", "client_work")) });
  const stream = await second.peer().join(["work"]);
  const running = second.bot.run({ messages });
  await stream.nextCall();
  await second.peer().send("DELETE", "/tools");
  expect(outcomesIn((await running).messages)).toEqual(["outcome_unknown"]);
});

test("an agent that always calls again, with the same id, stops at the step limit", async () => {
  const agent = scripted(
    ...Array.from({ length: 9 }, (_, n) => call("call_1", "client_work", { n })),
  );
  const { bot, peer } = await startServer({ agent, limits: { steps: 3 } });
  const stream = await peer().join(["work"]);
  const failed = failure(bot.run({ messages }));
  for (const n of [0, 1]) {
    const pushed = await stream.nextCall();
    expect(pushed.args).toEqual({ n });
    await peer().answer(pushed.id, `result ${n}`);
  }
  const error = await failed;
  expect(error).toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("limits.steps"),
  });
  expect(outcomesIn(error.messages)).toEqual(["result 0", "result 1", "limit_exceeded"]);
  expect(resultsIn(error.messages).map(({ toolCallId }) => toolCallId)).toEqual(
    Array(3).fill("call_1"),
  );
  expect(agent.inputs).toHaveLength(3);
});

test("when the continuation fails, the error has the messages, and nothing runs again", async () => {
  const agent = scripted(call("a", "client_work"), [{ type: "RUN_ERROR", message: "No quota" }]);
  const { bot, peer } = await startServer({ agent });
  const stream = await peer().join(["work"]);
  const failed = failure(bot.run({ messages }));
  await peer().answer((await stream.nextCall()).id);
  const error = await failed;
  expect(error).toMatchObject({ code: "agent_failed", message: "The agent failed: No quota" });
  expect(outcomesIn(error.messages)).toEqual(["done"]);
  expect(agent.inputs).toHaveLength(2);
});

test("a stream that ends in the middle of arguments runs nothing", async () => {
  async function* agent(): AsyncGenerator<any> {
    yield { type: "RUN_STARTED", threadId: "t", runId: "r" };
    yield* [...call("a", "client_work"), ...call("b", "client_work").slice(0, 2)];
  }
  const { bot, peer, events } = await startServer({ agent });
  await peer().join(["work"]);
  const error = await failure(bot.run({ messages }));
  expect(error.code).toBe("run_incomplete");
  expect(outcomesIn(error.messages)).toEqual(["cancelled", "cancelled"]);
  expect(events.some(({ type }) => type === "call.started")).toBe(false);
});

test("an unanswered call in the history is never pushed, even when a snapshot repeats it", async () => {
  const toolCalls = [
    { id: "x", type: "function" as const, function: { name: "work", arguments: "{}" } },
  ];
  const agent = scripted((input) => [{ type: "MESSAGES_SNAPSHOT", messages: input.messages }]);
  const { bot, peer } = await startServer({ agent });
  await peer().join(["work"]);
  const { calls } = await bot.run({ messages: [...messages, { role: "assistant", toolCalls }] });
  expect(calls).toEqual([]);
});

test("a signal cancels the run and its calls", async () => {
  const agent = scripted(call("a", "client_work"));
  const { bot, peer } = await startServer({ agent });
  const stream = await peer().join(["work"]);
  const control = new AbortController();
  const failed = failure(bot.run({ messages, signal: control.signal }));
  const { id } = await stream.nextCall();
  control.abort("enough");

  expect(await stream.next()).toMatchObject({ type: "SURFACE_CALL_CANCELLED", toolCallId: id });
  const error = await failed;
  expect(error).toMatchObject({ code: "cancelled", cause: "enough" });
  expect(outcomesIn(error.messages)).toEqual(["cancelled"]);
  expect(agent.contexts[0].signal.aborted).toBe(true);
  expect(await failure(bot.run({ messages, signal: control.signal }))).toMatchObject({
    code: "cancelled",
    messages,
  });
  expect(agent.inputs).toHaveLength(1);
});

test("requireTools waits for a surface, and fails after the grace period", async () => {
  const agent = scripted();
  const patient = await startServer({ agent });
  const running = patient.bot.run({ messages, requireTools: ["work"] });
  await patient.peer().join(["work"]);
  await running;
  expect(agent.inputs).toMatchObject([{ tools: [{ name: "client_work" }] }]);

  const { bot } = await startServer({ agent, timing: { graceMs: 30 } });
  const error = await failure(bot.run({ messages, requireTools: ["work"] }));
  expect(error).toMatchObject({ code: "surface_unavailable", messages });
  expect(error.message).toContain('"work"');
  expect(agent.inputs).toHaveLength(1);
});

test("state and usage carry across steps, and a resume is not repeated", async () => {
  const usage = [{ model: "m", inputTokens: 2 }];
  const agent = scripted(
    [
      { type: "STATE_DELTA", delta: [{ op: "add", path: "/seen", value: true }] },
      ...call("a", "missing"),
      { type: "RUN_FINISHED", usage },
    ],
    [...say("Done"), { type: "RUN_FINISHED", usage, result: 7 }],
  );
  const { bot } = await startServer({ agent });
  const resume = [{ interruptId: "i", status: "resolved" as const }];
  const forwardedProps = { command: { resume: "yes" }, locale: "nb" };
  const onEvent = vi.fn();
  const result = await bot.run({ messages, state: { n: 1 }, resume, forwardedProps, onEvent });
  expect(agent.inputs[0]).toMatchObject({ resume, forwardedProps });
  expect(agent.inputs[1]).not.toHaveProperty("resume");
  expect(agent.inputs[1].forwardedProps).toEqual({ locale: "nb" });
  expect(agent.inputs[1].state).toEqual({ n: 1, seen: true });
  expect(result).toMatchObject({ result: 7, usage: [{ model: "m", inputTokens: 4 }] });
  expect(onEvent).toHaveBeenCalledWith(expect.objectContaining({ type: "TOOL_CALL_RESULT" }));
});

test("an interrupt ends the run, and pushes nothing", async () => {
  const interrupts = [{ id: "i", reason: "confirm", toolCallId: "a" }];
  const outcome = { type: "interrupt", interrupts };
  const agent = scripted([...call("a", "client_work"), { type: "RUN_FINISHED", outcome }]);
  const { bot, peer } = await startServer({ agent });
  await peer().join(["work"]);
  expect(await bot.run({ messages })).toMatchObject({ interrupts, calls: [] });
});

test("mistakes in the setup are named", async () => {
  const { bot } = await startServer();
  expect(await failure(bot.run({ messages }))).toMatchObject({ code: "no_agent" });
  expect(await failure(bot.run({ messages: "hi" as never }))).toMatchObject({
    code: "invalid_options",
  });
  expect(await failure(startServer({ agent: {} as never }))).toMatchObject({
    code: "invalid_options",
  });
  const oneName = bot.run({ messages, requireTools: "work" as never });
  expect((await failure(oneName)).message).toContain("requireTools must be an array");
  const odd = await startServer({ agent: () => 5 as never });
  expect((await failure(odd.bot.run({ messages }))).message).toContain(
    "must return an AsyncIterable",
  );
});
