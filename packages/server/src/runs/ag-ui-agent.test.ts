import { json } from "node:stream/consumers";
import { AbstractAgent, HttpAgent } from "@ag-ui/client";
import { from, map, NEVER, startWith } from "rxjs";
import { failure } from "test-support/failure";
import { listen } from "test-support/listen";
import { readStream } from "test-support/sse";
import { expect, onTestFinished, test } from "vitest";
import { call, postRun, question, requester, say } from "../../test/agents.ts";
import { startServer } from "../../test/wire.ts";

/** An agent in another process, which knows nothing but AG-UI. */
async function remoteAgent(ending: "finish" | "hang" | "cut" = "finish") {
  const requests: { input: any; authorization: unknown }[] = [];
  const left = Promise.withResolvers<string>();
  const { origin, close } = await listen(async (req, res) => {
    const input: any = await json(req);
    requests.push({ input, authorization: req.headers.authorization });
    const { threadId, runId, messages, tools } = input;
    const last = messages.at(-1);
    const events = [
      { type: "RUN_STARTED", threadId, runId },
      ...(last.role === "tool" ? say(`Got ${last.content}`) : call("c1", tools[0].name, { n: 1 })),
      ...(ending === "finish" ? [{ type: "RUN_FINISHED", threadId, runId }] : []),
    ];
    res.on("close", () => left.resolve("left"));
    res.writeHead(200, { "content-type": "text/event-stream" });
    res.write(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
    if (ending !== "hang") res.end();
  });
  onTestFinished(close);
  return { url: origin, requests, left: left.promise };
}

test("a remote agent behind HttpAgent uses registered tools, in runs of both origins", async () => {
  const remote = await remoteAgent();
  const { url, bot, peer } = await startServer({ agent: new HttpAgent({ url: remote.url }) });
  const stream = await peer().join(["slack.sendMessage"]);
  const client = requester(url);
  const runs = [bot.run({ messages: question, threadId: "cron" }), client.run()] as const;
  for (const _ of runs) {
    const { id, start } = await stream.nextCall();
    await peer().answer(id, start.metadata.surfacekit.threadId);
  }
  const [initiated] = await Promise.all(runs);
  expect(initiated.messages.at(-1)?.content).toBe("Got cron");
  expect(client.agent.messages.at(-1)?.content).toBe("Got t1");
  expect(remote.requests[0].input.tools).toMatchObject([{ name: "client_slack__sendMessage" }]);
});

test("a function can give the remote agent this user's headers", async () => {
  const remote = await remoteAgent();
  const { url, peer } = await startServer({
    agent: async (_input, { principal }) =>
      new HttpAgent({ url: remote.url, headers: { authorization: `Bearer ${principal}` } }),
  });
  const stream = await peer({}, "ada").join(["work"]);
  const running = requester(url, "ada").run();
  await peer({}, "ada").answer((await stream.nextCall()).id);
  await running;
  expect(remote.requests).toMatchObject(Array(2).fill({ authorization: "Bearer ada" }));
});

test("a requester that leaves closes the connection to the remote agent", async () => {
  const remote = await remoteAgent("hang");
  const { url, peer, errors } = await startServer({ agent: new HttpAgent({ url: remote.url }) });
  await peer().join(["work"]);
  const run = readStream(await postRun(url));
  await run.next("RUN_STARTED");
  await run.close();
  expect(await remote.left).toBe("left");
  expect(errors).toEqual([]);
});

test("a remote stream that is cut fails the run, and its call is not pushed", async () => {
  const remote = await remoteAgent("cut");
  const { bot, peer, events } = await startServer({ agent: new HttpAgent({ url: remote.url }) });
  await peer().join(["work"]);
  expect(await failure(bot.run({ messages: question }))).toMatchObject({ code: "run_incomplete" });
  expect(events.map(({ type }) => type)).not.toContain("call.started");
});

class Greeter extends AbstractAgent {
  greeting = "Hi";
  run({ threadId, runId }: any) {
    const [start, end] = ["RUN_STARTED", "RUN_FINISHED"].map((type) => ({ type, threadId, runId }));
    return from<any[]>([start, ...say(this.greeting), end]);
  }
}

test("a subclass keeps its fields and its middlewares", async () => {
  const agent = new Greeter().use((input, next) =>
    next
      .run(input)
      .pipe(map((event: any) => (event.delta ? { ...event, delta: `${event.delta}!` } : event))),
  );
  const { bot } = await startServer({ agent });
  expect((await bot.run({ messages: question })).messages.at(-1)?.content).toBe("Hi!");
});

test("a stream that stays open after RUN_FINISHED does not hold the run", async () => {
  const agent = new Greeter().use(({ threadId, runId }) =>
    NEVER.pipe(startWith<any>({ type: "RUN_FINISHED", threadId, runId, result: 1 })),
  );
  const { bot } = await startServer({ agent });
  expect(await bot.run({ messages: question })).toMatchObject({ result: 1 });
});

test("a remote agent's response waits for a reader that is behind, which then gets everything", async () => {
  const [start, content, end] = say("x".repeat(10_000));
  const events = [start, ...Array(500).fill(content), end];
  let sent = 0;
  const body = new ReadableStream({
    pull(controller) {
      if (sent === events.length) controller.close();
      else controller.enqueue(Buffer.from(`data: ${JSON.stringify(events[sent++])}\n\n`));
    },
  });
  const agent = new HttpAgent({ url: "http://localhost", fetch: async () => new Response(body) });
  const { server } = await startServer({ agent, limits: { unreadBytes: 100_000 } });
  const input = JSON.stringify({ threadId: "t", runId: "r", messages: [] });
  const init = { method: "POST", headers: { "x-user": "bot" }, body: input };
  const response = await server.fetch(new Request("http://localhost/ag-ui", init));
  for (let turn = 0; turn < 10; turn++) await new Promise(setImmediate);
  expect(sent).toBeLessThan(50);

  const stream = readStream(response);
  await stream.ended;
  expect(stream.events).toHaveLength(504);
});
