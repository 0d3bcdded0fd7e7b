import { failure } from "test-support/failure";
import { expect, test } from "vitest";
import { call, question, scripted } from "../../test/agents.ts";
import { startServer, tool } from "../../test/wire.ts";
import { surfaceApprover } from "../index.ts";

const ASK = tool("slack.requestHumanApproval", { metadata: { surfacekit: { approver: true } } });
const approve = surfaceApprover({ principal: "admin", surfaceId: "slack", tool: ASK.name });
const approval = { required: () => true, approve };

async function start(options = {}) {
  const started = await startServer({ approval, ...options });
  const admin = started.peer({ surface: "slack", instance: "one" }, "admin");
  const [asking, working] = [await admin.join([ASK]), await started.peer().join(["pay"])];
  return { ...started, admin, asking, working };
}

test("the named surface is asked, and its decision edits the call of a run", async () => {
  const agent = scripted(call("a", "client_pay", { sum: 9 }));
  const { server, peer, admin, asking, working, events } = await start({ agent });
  const scope = server.for({ principal: "bot", useToolsOf: ["admin"] });
  const running = scope.run({ messages: question, threadId: "t1", caller: "U1" });
  const asked = await asking.nextCall();
  await admin.answer(
    asked.id,
    JSON.stringify({ approved: true, editedArgs: { sum: 1 }, by: "U2" }),
  );
  const pushed = await working.nextCall();
  await peer().answer(pushed.id);

  const about = { name: "pay", principal: "bot", threadId: "t1", caller: "U1" };
  expect(asked.args).toEqual({ ...about, args: { sum: 9 }, toolCallId: pushed.id });
  expect((await running).calls).toMatchObject([{ args: { sum: 1 }, edited: true }]);
  expect(agent.inputs[0].tools).toMatchObject([{ name: "client_pay" }]);
  expect(events.find(({ type }) => type === "approval.decided")).toMatchObject({ by: "U2" });
});

test("a decision outlasts the call timeout and a reconnect, and counts once", async () => {
  const { bot, peer, admin, asking, working } = await start({ timing: { callTimeoutMs: 20 } });
  const calling = bot.callTool("pay", {}, { timeoutMs: 60_000 });
  const asked = await asking.nextCall();
  // A later call on the ordinary clock shows that this clock has run out.
  const clock = await startServer({ timing: { callTimeoutMs: 40 } });
  await clock.peer().join(["wait"]);
  expect(await failure(clock.bot.callTool("wait"))).toMatchObject({ code: "timeout" });
  await asking.close();
  await admin.subscribe({ "last-event-id": asked.eventId });

  expect(await admin.answer(asked.id, "true")).toEqual({ unknown: [] });
  await peer().answer((await working.nextCall()).id);
  await calling;
  await admin.answer(asked.id, "true");
  expect(working.events.filter(({ type }) => type === "TOOL_CALL_START")).toHaveLength(1);
});

test("no other surface is asked or can answer, whatever it registers", async () => {
  const { bot, peer, admin, asking } = await start();
  const others = [peer({ surface: "slack" }, "bot"), peer({ surface: "tab" }, "admin")];
  const streams = await Promise.all(others.map((other) => other.join([ASK])));
  const failed = failure(bot.callTool("pay"));
  const { id } = await asking.nextCall();
  for (const other of others) expect(await other.answer(id, "true")).toEqual({ unknown: [id] });
  await admin.answer(id, JSON.stringify({ approved: false, by: "U2", reason: "too much" }));

  expect((await failed).message).toContain("denied by U2: too much");
  expect(streams.map(({ events }) => events.length)).toEqual([1, 1]);
});

test.each(["yes", '"true"', '{"approved":"true"}', "{}", "null", ""])(
  "the answer %j denies, and is reported",
  async (content) => {
    const { bot, admin, asking, errors } = await start();
    const failed = failure(bot.callTool("pay"));
    await admin.answer((await asking.nextCall()).id, content);
    expect(await failed).toMatchObject({ code: "denied", mayHaveRun: false });
    expect(errors).toHaveLength(1);
  },
);

test("an expiry denies, and is no error of the server's", async () => {
  const { bot, errors } = await start({ approval: { ...approval, timeoutMs: 30 } });
  const error = await failure(bot.callTool("pay"));
  expect(error).toMatchObject({ code: "denied", message: expect.stringContaining("expired") });
  expect(errors).toEqual([]);
});

test("an approver that is away denies, and one that is not named is refused", async () => {
  const { bot, admin } = await start();
  await admin.send("DELETE", "/tools");
  expect((await failure(bot.callTool("pay"))).message).toContain("surface_unavailable");
  expect(() => surfaceApprover({ principal: "admin", tool: "ask" } as never)).toThrow("surfaceId");
});
