import { failure } from "test-support/failure";
import { expect, it } from "vitest";
import { startServer, tool } from "../../test/wire.ts";
import type { ApprovalOptions, PendingApproval } from "../index.ts";

const GUARDED = tool("send", { metadata: { surfacekit: { needsApproval: true } } });

it("withholds a call until it is decided, starts its clock then, and sends the edited arguments", async () => {
  const asked = Promise.withResolvers<PendingApproval>();
  const decision = Promise.withResolvers<any>();
  const approve = (call: PendingApproval) => (asked.resolve(call), decision.promise);
  const { peer, bot, events } = await startServer({
    approval: { required: ({ name }) => name === "send", approve },
  });
  const stream = await peer().join(["send", "free"]);
  const call = bot.callTool("send", { text: "draft" }, { caller: "U1", timeoutMs: 1000 });
  expect(await asked.promise).toMatchObject({
    name: "send",
    args: { text: "draft" },
    principal: "bot",
    caller: "U1",
  });

  // A later call with the same timeout passes it, and runs out first.
  const free = failure(bot.callTool("free", {}, { timeoutMs: 1000 }));
  expect((await stream.nextCall()).start.toolCallName).toBe("free");
  await free;

  decision.resolve({ approved: true, editedArgs: { text: "final" }, by: "U2" });
  const { id, args } = await stream.nextCall();
  expect([id, args]).toEqual([(await asked.promise).toolCallId, { text: "final" }]);
  await peer().answer(id);
  await call;
  expect(events).toContainEqual(
    expect.objectContaining({
      type: "approval.decided",
      outcome: "approved",
      edited: true,
      by: "U2",
    }),
  );
});

it.each<[string, ApprovalOptions, RegExp]>([
  ["there is no approver", {}, /no approval\.approve/],
  ["the server does not require it, but the tool asks", { required: () => false }, /denied/],
  [
    "it says no",
    { approve: () => ({ approved: false, by: "U2", reason: "too loud" }) },
    /by U2: too loud/,
  ],
  [
    "it says something that is only truthy",
    { approve: () => ({ approved: "false" }) as any },
    /denied/,
  ],
  [
    "it throws",
    { approve: () => Promise.reject(new Error("secret")) },
    /failed \(reference [\w-]+\)/,
  ],
  ["it expires", { approve: () => new Promise(() => {}), timeoutMs: 20 }, /expired after 20 ms/],
])("denies when %s", async (_, approval, message) => {
  const { peer, bot } = await startServer({ approval });
  await peer().join([GUARDED]);
  const error = await failure(bot.callTool("send"));
  expect(error).toMatchObject({
    code: "denied",
    mayHaveRun: false,
    message: expect.stringMatching(message),
  });
});

it.each([{ needsApproval: false }, { approver: true }])(
  "lets no surface lift it with %j",
  async (surfacekit) => {
    const { peer, bot } = await startServer({
      approval: { required: () => true, approve: () => false },
    });
    await peer().join([tool("send", { metadata: { surfacekit } })]);
    expect((await failure(bot.callTool("send"))).code).toBe("denied");
  },
);

it("denies when the rule itself throws", async () => {
  const required = () => Promise.reject(new Error("No database"));
  const { peer, bot } = await startServer({ approval: { required, approve: () => true } });
  await peer().join(["send"]);
  expect((await failure(bot.callTool("send"))).code).toBe("denied");
});

it("tells the approver when the call is cancelled or the server closes", async () => {
  const signals: AbortSignal[] = [];
  const approve = ({ signal }: PendingApproval) => new Promise<boolean>(() => signals.push(signal));
  const { peer, bot, server } = await startServer({ approval: { approve } });
  await peer().join([GUARDED]);
  const controller = new AbortController();
  const calls = [bot.callTool("send", {}, { signal: controller.signal }), bot.callTool("send")].map(
    failure,
  );
  await expect.poll(() => signals).toHaveLength(2);

  controller.abort();
  expect(signals.map(({ aborted }) => aborted)).toEqual([true, false]);
  await server.close();
  const cancelled = { code: "cancelled", mayHaveRun: false };
  expect(await Promise.all(calls)).toMatchObject([cancelled, cancelled]);
});
