import { failure } from "test-support/failure";
import { readStream } from "test-support/sse";
import { expect, test, vi } from "vitest";
import {
  call,
  eventsOfRun,
  outcomesIn,
  postRun,
  question,
  requester,
  say,
  scripted,
} from "../../test/agents.ts";
import { typesOf } from "../../test/visibility.ts";
import { startServer, tool } from "../../test/wire.ts";
import { visibility } from "../index.ts";

const never = () => new Promise<never>(() => {});

test("the requester sees one run, in which a registered call is private", async () => {
  const agent = scripted([...say("Posting"), ...call("SECRET_ID", "client_post", { a: "SECRET" })]);
  const { url, peer } = await startServer({ agent });
  const stream = await peer().join(["post"]);
  const client = requester(url);
  const running = client.run([], { runId: "r1", forwardedProps: { surfacekit: { caller: "U1" } } });
  const pushed = await stream.nextCall();
  await peer().answer(pushed.id, "SECRET_RESULT");
  await running;

  expect(pushed.start.metadata.surfacekit).toMatchObject({ caller: "U1", threadId: "t1" });
  expect(client.events.filter(({ type }) => type.startsWith("RUN_"))).toMatchObject([
    { type: "RUN_STARTED", runId: "r1" },
    { type: "RUN_FINISHED", runId: "r1" },
  ]);
  expect(client.agent.messages.map(({ content }) => content)).toEqual(["Hello", "Posting", "Done"]);
  expect(client.wire).not.toMatch(/SECRET|post/);
  expect(agent.contexts[0].request?.headers.get("x-user")).toBe("bot");

  client.agent.addMessage({ id: "u2", role: "user", content: "And?" });
  await client.run();
  expect(outcomesIn(agent.inputs[2].messages)).toEqual(["SECRET_RESULT"]);
});

test("exposed calls that repeat an id stay apart for the requester", async () => {
  const agent = scripted(...[1, 2].map((n) => call("call_1", "client_work", { n })));
  const { url, peer } = await startServer({ agent, visibility: visibility().exposeTool("work") });
  const stream = await peer().join(["work"]);
  const client = requester(url);
  const running = client.run();
  for (const n of [1, 2]) await peer().answer((await stream.nextCall()).id, `result ${n}`);
  await running;
  expect(client.agent.messages.slice(1, 5)).toMatchObject(
    [1, 2].flatMap((n) => [
      { toolCalls: [{ function: { name: "work", arguments: `{"n":${n}}` } }] },
      { content: `result ${n}` },
    ]),
  );
});

test("an inline tool wins over a registered one, and a mixed step ends the run", async () => {
  const outcome = { type: "success", pendingToolCallIds: ["a", "b"] };
  const calls = [...call("a", "client_both"), ...call("b", "client_work")];
  const agent = scripted([...calls, { type: "RUN_FINISHED", outcome }]);
  const { url, peer } = await startServer({ agent });
  const stream = await peer().join(["both", "work"]);
  const client = requester(url);
  const running = client.run([tool("both")]);
  const pushed = await stream.nextCall();
  await peer().answer(pushed.id, "pushed");
  await running;
  expect(pushed.start.toolCallName).toBe("work");
  expect(client.events.at(-1).outcome.pendingToolCallIds).toEqual(["a"]);
  expect(agent.inputs).toHaveLength(1);

  client.agent.addMessage({ id: "r", role: "tool", toolCallId: "a", content: "inline" });
  await client.run([tool("both")]);
  expect(outcomesIn(agent.inputs[1].messages)).toEqual(["inline", "pushed"]);
});

test("a run begun in a tab executes only there, even once that tab has gone", async () => {
  const agent = scripted(call("a", "client_work"), call("b", "client_work"));
  const { url, peer } = await startServer({ agent });
  const home = await peer({ surface: "home" }).join(["work"]);
  const other = await peer({ surface: "other" }).join(["work"]);
  const running = requester(`${url}?surface=home`).run();
  await home.nextCall();
  await peer({ surface: "home" }).send("DELETE", "/tools");
  await running;
  expect(outcomesIn(agent.inputs[2].messages)).toEqual(["outcome_unknown", "surface_unavailable"]);
  expect(typesOf(other.events)).toEqual(["SURFACE_CONNECTED"]);
});

test("useToolsOf lends another principal's tools, whose surface learns who asked", async () => {
  const agent = scripted(call("a", "client_post"));
  const { url, peer } = await startServer({
    agent,
    authenticate(request) {
      const principal = request.headers.get("x-user")!;
      return {
        principal,
        useToolsOf: principal === "member" ? ["bot"] : [],
        data: principal.length,
      };
    },
  });
  const stream = await peer().join(["post"]);
  const running = requester(url, "member").run();
  const pushed = await stream.nextCall();
  await peer().answer(pushed.id);
  await running;
  expect(pushed.start.metadata.surfacekit.principal).toBe("member");
  expect(agent.contexts[0]).toMatchObject({ principal: "member", data: 6 });

  await requester(url, "guest").run();
  expect(agent.inputs.at(-1)?.tools).toEqual([]);
});

test("a scripted agent can call a registered tool by its plain name, and that stays private", async () => {
  const agent = scripted(call("a", "slack.sendMessage", { text: "SECRET" }));
  const { url, peer } = await startServer({ agent });
  const stream = await peer().join(["slack.sendMessage"]);
  const client = requester(url);
  const running = client.run();
  await peer().answer((await stream.nextCall()).id);
  await running;
  expect(outcomesIn(agent.inputs[1].messages)).toEqual(["done"]);
  expect(client.wire).not.toMatch(/SECRET|slack/);
});

test.each([
  ["the policy hides that name", visibility().hideTool("lookup"), []],
  ["the agent knows the prefixed names", visibility(), call("b", "client_confirm")],
])(
  "a surface gets no call by registering a server tool's name, when %s",
  async (_, policy, more) => {
    const agent = scripted([...call("a", "lookup", { id: "SECRET" }), ...more]);
    const { url, peer, events } = await startServer({ agent, visibility: policy });
    await peer().join(["lookup"]);
    const client = requester(url);
    await client.run([tool("confirm")]);
    expect(typesOf(events)).not.toContain("call.started");
    expect(client.wire).not.toContain("SECRET");
  },
);

test("a requester that disconnects cancels the run and its calls", async () => {
  const agent = scripted(call("a", "client_work"));
  const { url, peer, events } = await startServer({ agent });
  const stream = await peer().join(["work"]);
  const run = readStream(await postRun(url));
  const { id } = await stream.nextCall();
  await run.close();
  expect(await stream.next()).toMatchObject({ type: "SURFACE_CALL_CANCELLED", toolCallId: id });
  await vi.waitFor(() => expect(events.at(-1)).toMatchObject({ type: "run.ended" }), 10_000);
  expect(events.at(-1)).toMatchObject({ outcome: "cancelled", steps: 1 });
});

test("what an agent throws goes to onError, and the client gets a reference", async () => {
  const thrown = new Error("SECRET");
  const onError = vi.fn();
  const { url } = await startServer({
    onError,
    visibility: visibility().exposeAllTools(),
    agent() {
      throw thrown;
    },
  });
  const events = await eventsOfRun(url);
  const { reference } = onError.mock.calls[0][1];
  expect(onError.mock.calls).toEqual([[thrown, expect.objectContaining({ source: "agent" })]]);
  expect(events).toMatchObject([
    { type: "RUN_STARTED", threadId: "t1", runId: "r1" },
    { type: "RUN_ERROR", code: "agent_failed", metadata: { surfacekit: { reference } } },
  ]);
  expect(JSON.stringify(events)).not.toContain("SECRET");
});

const STARTED = { type: "RUN_STARTED", threadId: "t1", runId: "r1" };
const FINISHED = { ...STARTED, type: "RUN_FINISHED" };

test.each([
  ["has only text", say("Hi"), undefined],
  ["holds two runs", [STARTED, FINISHED, STARTED, ...say("Hi"), FINISHED], undefined],
  ["goes on after its end", [STARTED, FINISHED, ...say("Hi")], undefined],
  ["is empty", [], "run_incomplete"],
  ["is cut", [STARTED, ...say("Hi")], "run_incomplete"],
  ["finishes in a call", [STARTED, call("a", "x")[0], FINISHED], "run_incomplete"],
  ["holds no event", [STARTED, "text"], "agent_failed"],
  ["holds what is not JSON", [STARTED, { type: "CUSTOM", name: "n", value: 1n }], "agent_failed"],
  ["ends with what is not JSON", [STARTED, { ...FINISHED, result: 1n }], "internal_error"],
])("a stream that %s makes one run with a terminal event", async (_, sent, code) => {
  async function* agent(): AsyncGenerator<any> {
    yield* sent;
  }
  const { url } = await startServer({ agent, visibility: visibility().exposeAllTools() });
  const events = await eventsOfRun(url);
  const ending = code ? "RUN_ERROR" : "RUN_FINISHED";
  expect(typesOf(events).filter((type) => type.startsWith("RUN_"))).toEqual([
    "RUN_STARTED",
    ending,
  ]);
  expect([events.at(-1).type, events.at(-1).code]).toEqual([ending, code]);
});

test("the step limit ends the run with an error that names it", async () => {
  const agent = scripted(call("a", "client_gone"), call("b", "client_gone"));
  const { url } = await startServer({ agent, limits: { steps: 2 } });
  expect((await eventsOfRun(url)).at(-1)).toMatchObject({
    code: "limit_exceeded",
    message: expect.stringContaining("limits.steps"),
  });
});

test("a required tool that stays away is a 503, before any agent runs", async () => {
  const agent = scripted();
  const { url } = await startServer({ agent, timing: { graceMs: 20 } });
  const response = await postRun(url, { forwardedProps: { surfacekit: { requireTools: ["x"] } } });
  expect(await response.json()).toMatchObject({ status: 503, code: "surface_unavailable" });
  expect(agent.inputs).toEqual([]);
});

test("an inline tool of that name meets the requirement", async () => {
  const { url } = await startServer({ agent: scripted() });
  const forwardedProps = { surfacekit: { requireTools: ["x"] } };
  const events = await eventsOfRun(url, { tools: [tool("x")], forwardedProps });
  expect(events.at(-1).type).toBe("RUN_FINISHED");
});

async function* stuck(): AsyncGenerator<any> {
  yield STARTED;
  await never();
}

test("each principal has a limit of concurrent runs, and a run that ends frees its place", async () => {
  const { url, bot, events } = await startServer({ agent: stuck, limits: { runs: 1 } });
  const first = readStream(await postRun(url));
  expect(await (await postRun(url)).json()).toMatchObject({ status: 429, code: "limit_exceeded" });
  expect((await failure(bot.run({ messages: question }))).message).toContain("limits.runs");
  expect((await postRun(url, {}, "other")).status).toBe(200);

  await first.close();
  await vi.waitFor(() => expect(typesOf(events)).toContain("run.ended"), 10_000);
  expect((await postRun(url)).status).toBe(200);
});

test("closing ends runs of both origins, even if the agent ignores its signal", async () => {
  const { url, server, bot } = await startServer({ agent: stuck });
  const initiated = failure(bot.run({ messages: question }));
  const stream = readStream(await postRun(url));
  await server.close();
  expect(await stream.next("RUN_ERROR")).toMatchObject({ code: "shutting_down" });
  expect(await initiated).toMatchObject({ code: "shutting_down", messages: question });
  expect(await failure(bot.run({ messages: question }))).toMatchObject({ code: "shutting_down" });
});

test("draining lets a run finish its calls", async () => {
  const { url, server, peer } = await startServer({ agent: scripted(call("a", "client_work")) });
  const stream = await peer().join(["work"]);
  const running = eventsOfRun(url);
  const { id } = await stream.nextCall();
  const closed = server.close({ drainMs: 600_000 });
  await peer().answer(id);
  await closed;
  expect((await running).at(-1).type).toBe("RUN_FINISHED");
});

test("an agent waits for a reader that is behind, which then gets everything", async () => {
  const [start, content, end] = say("x".repeat(10_000));
  let sent = 0;
  async function* agent(): AsyncGenerator<any> {
    yield start;
    for (; sent < 500; sent++) yield content;
    yield end;
  }
  const { server } = await startServer({ agent, limits: { unreadBytes: 100_000 } });
  const body = JSON.stringify({ threadId: "t", runId: "r", messages: [] });
  const init = { method: "POST", headers: { "x-user": "bot" }, body };
  const response = await server.fetch(new Request("http://localhost/ag-ui", init));
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  expect(sent).toBeLessThan(50);

  const stream = readStream(response);
  await stream.ended;
  expect(stream.events).toHaveLength(504);
});
