import { AbstractAgent } from "@ag-ui/client";
import { isStepCount, streamText, tool, type ToolSet } from "ai";
import { MockLanguageModelV4 } from "ai/test";
import { from } from "rxjs";
import { expect, test } from "vitest";
import * as z from "zod";
import { finish, lastPrompt, messages, modelOf, text, toolCall } from "../test/harness.ts";
import { toAgUiEvents, toModelPrompt } from "./index.ts";

/** Runs a model through the stock client, which checks the stream and builds the messages. */
async function play(model: MockLanguageModelV4, tools: ToolSet = {}, history: any[] = messages) {
  const events: any[] = [];
  const agent = new (class extends AbstractAgent {
    run(input: any) {
      const prompt = toModelPrompt(input);
      const result = streamText({
        model,
        ...prompt,
        tools,
        stopWhen: isStepCount(5),
        onError() {},
      });
      return from(toAgUiEvents(result, { ...input, tools }));
    }
  })({ initialMessages: history });
  await agent.runAgent({}, { onEvent: ({ event }) => void events.push(event) });
  return { events, messages: agent.messages as any[] };
}

const echo = tool({ inputSchema: z.object({ n: z.number() }), execute: ({ n }) => ({ n }) });
const broken = tool({
  inputSchema: z.object({}),
  execute(): string {
    throw new Error("It broke");
  },
});
const resultsOf = (all: any[]) => all.filter(({ role }) => role === "tool");
const codesOf = (all: any[]) => resultsOf(all).map(({ metadata }) => metadata?.surfacekit.code);

test("text and parallel calls share a message, their results follow, and usage is summed", async () => {
  const [a, b] = [toolCall("a", "echo", { n: 1 }), toolCall("b", "echo", { n: 2 })];
  const interleaved = a.flatMap((part, index) => [part, b[index]]);
  const run = await play(modelOf([...text("Looking"), ...interleaved]), { echo });
  expect(run.messages.slice(1)).toMatchObject([
    {
      content: "Looking",
      toolCalls: [{ function: { arguments: '{"n":1}' } }, { function: { arguments: '{"n":2}' } }],
    },
    { toolCallId: "a", content: '{"n":1}' },
    { toolCallId: "b", content: '{"n":2}' },
    { content: "Done" },
  ]);
  expect(run.events.at(-1).usage).toMatchObject([{ inputTokens: 20, outputTokens: 6 }]);
});

test("a call that comes whole gets its start and arguments", async () => {
  const run = await play(modelOf(toolCall("a", "echo", { n: 1 }).slice(3)), { echo });
  expect(run.messages[1].toolCalls[0].function).toEqual({ name: "echo", arguments: '{"n":1}' });
});

test("failed calls get one result each, which names no other tool, and are errors next turn", async () => {
  const calls = [
    ...toolCall("a", "broken"),
    ...toolCall("b", "nope"),
    ...toolCall("c", "echo", "{"),
  ];
  const model = modelOf(calls);
  const run = await play(model, { echo, broken });
  const results = resultsOf(run.messages).toSorted((x, y) =>
    x.toolCallId.localeCompare(y.toolCallId),
  );
  expect(codesOf(results)).toEqual(["tool_failed", "unknown_tool", "invalid_arguments"]);
  expect(results[1].content).toBe('There is no tool "nope".');

  await play(model, {}, run.messages);
  const outputs = lastPrompt(model, "tool-result").map(({ output }) => output.type);
  expect(outputs).toEqual(Array(3).fill("error-text"));
  expect(lastPrompt(model, "tool-call")[2].input).toEqual({});
});

test("reasoning and providers' signatures come back to the model on the next turn", async () => {
  const thought = { anthropic: { signature: "sig-1" } };
  const signed = { google: { thoughtSignature: "sig-2" } };
  const model = modelOf([
    { type: "reasoning-start", id: "r" },
    { type: "reasoning-delta", id: "r", delta: "Hmm" },
    { type: "reasoning-delta", id: "r", delta: "", providerMetadata: thought },
    { type: "reasoning-end", id: "r" },
    ...toolCall("a", "echo", { n: 1 }, { providerMetadata: signed }),
  ]);
  const run = await play(model, { echo });
  expect(run.messages[1]).toMatchObject({ role: "reasoning", content: "Hmm" });

  await play(model, {}, run.messages);
  expect(lastPrompt(model, "reasoning")).toMatchObject([{ text: "Hmm", providerOptions: thought }]);
  expect(lastPrompt(model, "tool-call")).toMatchObject([{ providerOptions: signed }]);
});

test("a provider's own call goes back as the provider's, with its JSON result", async () => {
  const own = { providerExecuted: true, dynamic: true };
  const result = { type: "tool-result", toolCallId: "a", toolName: "search", result: [1], ...own };
  const model = modelOf([
    toolCall("a", "search", {}, own)[3],
    result,
    ...text("Found"),
    finish("stop"),
  ]);
  await play(model, {}, (await play(model)).messages);
  expect(model.doStreamCalls[1].prompt[1].content).toMatchObject([
    { type: "tool-call", providerExecuted: true },
    { type: "tool-result", output: { type: "json", value: [1] } },
  ]);
});

test("media passes in from a user, out of a tool and back in, and out of the model", async () => {
  const data = { type: "data" as const, data: "aGk=" };
  const photo = tool({
    inputSchema: z.object({}),
    execute: () => "raw",
    toModelOutput: () => ({
      type: "content",
      value: [{ type: "file", mediaType: "image/png", data }],
    }),
  });
  const image = { type: "image", source: { type: "data", value: "aGk=", mimeType: "image/png" } };
  const model = modelOf(toolCall("a", "photo"), [{ type: "file", mediaType: "image/png", data }]);
  const run = await play(model, { photo }, [{ id: "u1", role: "user", content: [image] }]);
  expect(resultsOf(run.messages)[0].content).toEqual([image]);
  expect(run.messages.at(-1)).toMatchObject({
    activityType: "file",
    content: { mimeType: "image/png", data: "aGk=" },
  });

  await play(model, {}, run.messages);
  const file = { type: "file", mediaType: "image/png", data };
  expect(lastPrompt(model, "file")).toMatchObject([file]);
  expect(lastPrompt(model, "tool-result")).toMatchObject([{ output: { value: [file] } }]);
});

test.each(["length", "other"])(
  "calls in a reply that ends with %s get a result, so that no client executes them",
  async (reason) => {
    const calls = [...toolCall("a", "echo", { n: 1 }), ...toolCall("b", "echo").slice(0, 2)];
    const run = await play(modelOf([...calls, finish(reason)]), { echo });
    expect(codesOf(run.messages)).toEqual(["cancelled", "cancelled"]);
  },
);

test("the AI SDK's own request for approval becomes an interrupt", async () => {
  const run = await play(modelOf(toolCall("a", "echo", { n: 1 })), {
    echo: { ...echo, needsApproval: true },
  });
  expect(run.events.at(-1).outcome).toMatchObject({ interrupts: [{ toolCallId: "a" }] });
});

test("a model's error ends the run without its text", async () => {
  const run = await play(
    modelOf([...text("Hi"), { type: "error", error: new Error("sk-secret") }]),
  );
  expect(run.events.at(-1)).toEqual({ type: "RUN_ERROR", message: "The model call failed." });
});

test("an abort closes what is open and finishes the run as cancelled", async () => {
  const control = new AbortController();
  const model = new MockLanguageModelV4({
    doStream: async () => ({
      stream: new ReadableStream<any>({
        start(stream) {
          for (const part of text("Hi").slice(0, 2)) stream.enqueue(part);
          control.signal.addEventListener("abort", () => stream.error(control.signal.reason));
        },
      }),
    }),
  });
  const events = [];
  const result = streamText({ model, prompt: "Hello", abortSignal: control.signal });
  for await (const event of toAgUiEvents(result)) {
    events.push(event);
    if ("delta" in event) control.abort();
  }
  expect(events.slice(-2)).toMatchObject([
    { type: "TEXT_MESSAGE_END" },
    { type: "RUN_FINISHED", outcome: { type: "cancelled" } },
  ]);
});
