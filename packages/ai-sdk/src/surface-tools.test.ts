import type { AgentFunction } from "@surfacekit/server";
import { isStepCount, streamText } from "ai";
import { expect, test } from "vitest";
import {
  lastPrompt,
  messages,
  modelOf,
  slackSurface,
  startServer,
  toolCall,
} from "../test/harness.ts";
import { surfaceTools, toAgUiEvents, toModelPrompt } from "./index.ts";

const SEND = "client_slack__sendMessage";
const stopWhen = isStepCount(5);
const confirm = { name: "page.confirm", description: "Ask the user", parameters: {} };

test("a loop of one's own pushes registered calls, with the caller", async () => {
  const { bot, url } = await startServer();
  const { surface, post } = slackSurface(url);
  await surface.connect();
  const model = modelOf(toolCall("a", SEND, { text: "hi" }));
  const tools = await surfaceTools(bot, { caller: { user: "U1" } });
  expect(await streamText({ model, prompt: "Post", tools, stopWhen }).text).toBe("Done");
  expect(post.mock.calls).toEqual([[{ text: "hi" }, { user: "U1" }]]);
  expect(lastPrompt(model, "tool-result")).toMatchObject([{ output: { value: "posted" } }]);
});

test("the gate denies or edits them, and the model learns what ran", async () => {
  const approve = ({ args }: any) => ({
    approved: args.text === "hi",
    editedArgs: { text: "Hi!" },
  });
  const { bot, url } = await startServer({ approval: { required: () => true, approve } });
  const { surface, post } = slackSurface(url);
  await surface.connect();
  const model = modelOf([
    ...toolCall("a", SEND, { text: "hi" }),
    ...toolCall("b", SEND, { text: "no" }),
  ]);
  await streamText({ model, prompt: "Post", tools: await surfaceTools(bot), stopWhen }).text;

  expect(post.mock.calls).toEqual([[{ text: "Hi!" }, undefined]]);
  expect(lastPrompt(model, "tool-call")[0].input).toEqual({ text: "Hi!" });
  expect(lastPrompt(model, "tool-result")[1].output).toEqual({
    type: "error-text",
    value: expect.stringContaining("was denied. It did not run."),
  });
});

test("the signal cancels a pushed call", async () => {
  const { bot, url } = await startServer();
  const { surface, post } = slackSurface(url);
  const control = new AbortController();
  post.mockImplementation(() => new Promise(() => control.abort()));
  await surface.connect();
  const model = modelOf(toolCall("a", SEND, { text: "hi" }));
  const tools = await surfaceTools(bot, { signal: control.signal });
  await streamText({ model, prompt: "Post", tools, stopWhen }).text;
  expect(lastPrompt(model, "tool-result")[0].output.value).toContain("cancelled. It may have run.");
});

test("outside a run, inline calls come out under their own names, after the gate", async () => {
  const approve = ({ name, args }: any) => ({
    approved: name === confirm.name && args.n === 1,
    editedArgs: { n: 10 },
  });
  const { bot } = await startServer({ approval: { required: () => true, approve } });
  const calls = [1, 2].flatMap((n) => toolCall(`c${n}`, "client_page__confirm", { n }));
  const input = { threadId: "t", runId: "r", messages, tools: [confirm] };
  const tools = await surfaceTools(bot, { input });
  const result = streamText({ model: modelOf(calls), ...toModelPrompt(input), tools, stopWhen });
  const events: any[] = await Array.fromAsync(toAgUiEvents(result, input));

  expect(events.filter(({ toolCallId }) => toolCallId === "c1")).toMatchObject([
    { toolCallName: confirm.name },
    { delta: '{"n":10}' },
    { type: "TOOL_CALL_END" },
  ]);
  expect(events.at(-2)).toMatchObject({
    toolCallId: "c2",
    metadata: { surfacekit: { code: "denied" } },
  });
});

test("toModelPrompt gives earlier inline calls the names of the tools, and a result each", async () => {
  const { bot } = await startServer();
  const tools = await surfaceTools(bot, { input: { tools: [{ ...confirm, name: "confirm" }] } });
  const toolCalls = ["confirm", "gone.tool", "own"].map((name) => ({
    id: name,
    type: "function" as const,
    function: { name, arguments: "{}" },
  }));
  const prompt = toModelPrompt(
    { messages: [{ id: "m", role: "assistant", toolCalls }] },
    [],
    tools,
  );
  const names = ["client_confirm", "client_gone__tool", "own"].map((toolName) => ({ toolName }));
  expect(prompt.messages).toMatchObject([{ content: names }, { content: names }]);
});

test("within a run, the tools are the run's: borrowed ones too, with its caller", async () => {
  const model = modelOf(toolCall("a", SEND, { text: "hi" }));
  const agent: AgentFunction = async (input, { principal }) => {
    const tools = await surfaceTools(server.for(principal), { input });
    return toAgUiEvents(streamText({ model, ...toModelPrompt(input), tools, stopWhen }), input);
  };
  const { server, url } = await startServer({ agent });
  const { surface, post } = slackSurface(url);
  await surface.connect();
  const user = server.for({ principal: "user", useToolsOf: ["bot"] });
  const { calls } = await user.run({ messages, caller: "me" });
  expect(post.mock.calls).toEqual([[{ text: "hi" }, "me"]]);
  expect(calls).toMatchObject([{ name: "slack.sendMessage", result: { content: "posted" } }]);
  expect(model.doStreamCalls).toHaveLength(2);
});

test("outside a run, a registered call comes out once, as it was approved", async () => {
  const approve = () => ({ approved: true, editedArgs: { text: "Edited" } });
  const { bot, url } = await startServer({ approval: { required: () => true, approve } });
  await slackSurface(url).surface.connect();
  const model = modelOf(toolCall("a", SEND, { text: "Asked" }));
  const result = streamText({ model, prompt: "Post", tools: await surfaceTools(bot) });
  const deltas = [];
  for await (const event of toAgUiEvents(result)) if ("delta" in event) deltas.push(event.delta);
  expect(deltas).toEqual(['{"text":"Edited"}']);
});
