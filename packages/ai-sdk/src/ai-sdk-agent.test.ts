import { tool } from "ai";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import {
  lastPrompt,
  messages,
  modelOf,
  slackSurface,
  startServer,
  toolCall,
} from "../test/harness.ts";
import { aiSdkAgent } from "./index.ts";

function refundTool(more = {}) {
  const execute = vi.fn(({ cents }: { cents: number }) => ({ refunded: cents }));
  return {
    execute,
    refund: tool({ inputSchema: z.object({ cents: z.number() }), execute, ...more }),
  };
}

test("the model uses its own tool and a surface's in one reply, and then has both results", async () => {
  const { refund } = refundTool();
  const model = modelOf([
    ...toolCall("a", "refund", { cents: 5 }),
    ...toolCall("b", "client_slack__sendMessage", { text: "hi" }),
  ]);
  const { bot, url } = await startServer({ agent: aiSdkAgent({ model, tools: { refund } }) });
  const { surface, post } = slackSurface(url);
  await surface.connect();
  const result = await bot.run({ messages, caller: "cron" });

  expect(post.mock.calls).toEqual([[{ text: "hi" }, "cron"]]);
  const outputs = lastPrompt(model, "tool-result").map(({ output }) => output.value);
  expect(outputs).toEqual(['{"refunded":5}', "posted"]);
  expect(result.messages.at(-1)).toMatchObject({ content: "Done" });
  expect(result.usage).toMatchObject([{ inputTokens: 20 }]);
});

test("settings can depend on the run, and its context follows the instructions", async () => {
  const model = modelOf();
  const agent = aiSdkAgent(({ principal }) => ({ model, instructions: principal, temperature: 0 }));
  const { bot } = await startServer({ agent });
  await bot.run({ messages, context: [{ description: "Page", value: "/cart" }] });
  expect(model.doStreamCalls).toMatchObject([
    { temperature: 0, prompt: [{ content: "bot" }, { content: "Page:\n/cart" }, { role: "user" }] },
  ]);
});

test.each([
  ["the server requires it", {}, () => true],
  ["the tool asks for it", { needsApproval: true }, undefined],
  ["the tool's function asks for it", { needsApproval: async () => true }, undefined],
])("an own tool waits for a decision when %s", async (_, asks, required) => {
  const { refund, execute } = refundTool(asks);
  const model = modelOf([1, 2].flatMap((cents) => toolCall(`c${cents}`, "refund", { cents })));
  const approve = vi.fn(({ args }: any) => args.cents === 1);
  const agent = aiSdkAgent({ model, tools: { refund } });
  const { bot } = await startServer({ agent, approval: { required, approve } });
  await bot.run({ messages, threadId: "t1", caller: "me" });

  expect(approve.mock.calls[0][0]).toMatchObject({ name: "refund", threadId: "t1", caller: "me" });
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ cents: 1 }]);
  expect(lastPrompt(model, "tool-result")[1].output.value).toContain("denied");
});

test("edited arguments are validated, and are what the model and the history have", async () => {
  const { refund, execute } = refundTool({ needsApproval: true });
  const model = modelOf([100, 200].flatMap((cents) => toolCall(`c${cents}`, "refund", { cents })));
  const approve = ({ args }: any) => ({
    approved: true,
    editedArgs: { cents: args.cents === 100 ? 10 : "ten" },
  });
  const agent = aiSdkAgent({ model, tools: { refund } });
  const { bot } = await startServer({ agent, approval: { approve } });
  const result = await bot.run({ messages });

  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ cents: 10 }]);
  expect(lastPrompt(model, "tool-call")[0].input).toEqual({ cents: 10 });
  expect(lastPrompt(model, "tool-result")[1].output.value).toContain("arguments are not valid");
  expect(result.messages[1]).toMatchObject({
    toolCalls: [{ function: { arguments: '{"cents":10}' } }, { id: "c200" }],
  });
});

test("a tool that streams gives its last value", async () => {
  const count = tool({
    inputSchema: z.object({}),
    async *execute() {
      yield* ["one", "two"];
    },
  });
  const agent = aiSdkAgent({ model: modelOf(toolCall("a", "count")), tools: { count } });
  const { bot } = await startServer({ agent });
  expect((await bot.run({ messages })).messages[2]).toMatchObject({ content: "two" });
});

test("cancelling the run fires the signal of a running tool", async () => {
  const control = new AbortController();
  const stopped = Promise.withResolvers<string>();
  const slow = tool({
    inputSchema: z.object({}),
    execute(_, { abortSignal }) {
      abortSignal!.addEventListener("abort", () => stopped.resolve("stopped"));
      control.abort();
      return stopped.promise;
    },
  });
  const agent = aiSdkAgent({ model: modelOf(toolCall("a", "slow")), tools: { slow } });
  const { bot } = await startServer({ agent });
  const running = bot.run({ messages, signal: control.signal });
  await expect(running).rejects.toMatchObject({ code: "cancelled" });
  expect(await stopped.promise).toBe("stopped");
});

test("a model's error is the run's cause, and a model that never stops is an error too", async () => {
  const error = new Error("Overloaded");
  const failing = await startServer({
    agent: aiSdkAgent({ model: modelOf([{ type: "error", error }]) }),
  });
  await expect(failing.bot.run({ messages })).rejects.toMatchObject({ cause: error });

  const { refund, execute } = refundTool();
  const model = modelOf(
    ...Array.from({ length: 30 }, () => toolCall("call_1", "refund", { cents: 1 })),
  );
  const { bot } = await startServer({ agent: aiSdkAgent({ model, tools: { refund } }) });
  await expect(bot.run({ messages })).rejects.toThrow("after 25 steps (stopWhen)");
  expect(execute).toHaveBeenCalledTimes(25);
});

test("settings that cannot work are refused at once", () => {
  expect(() => aiSdkAgent({} as never)).toThrow("needs a model");
  const settings = { model: modelOf(), toolApproval: { refund: "user-approval" } };
  expect(() => aiSdkAgent(settings)).toThrow("approval.required");
});
