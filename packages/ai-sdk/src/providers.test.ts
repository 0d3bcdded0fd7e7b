import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import type { LanguageModel } from "ai";
import { expect, test } from "vitest";
import { messages, startServer } from "../test/harness.ts";
import { aiSdkAgent } from "./index.ts";

const LONG = `a.${"b".repeat(98)}`;
const NAMES = ["slack.sendMessage", "slack_sendMessage", LONG];
const SEND = "client_slack__sendMessage";
const SCHEMA = { type: "object", properties: {} };

/** The body that a real provider builds, for a manifest and a history with an earlier call. */
async function bodyOf(
  create: (settings: { apiKey: string; fetch: typeof fetch }) => LanguageModel,
) {
  const bodies: any[] = [];
  const model = create({
    apiKey: "none",
    async fetch(_url, init) {
      bodies.push(JSON.parse(init!.body as string));
      return Response.json({ error: { message: "Only a stub" } }, { status: 400 });
    },
  });
  const { bot, url } = await startServer({
    agent: aiSdkAgent({ model, instructions: "Be brief" }),
  });
  const tools = NAMES.map((name) => ({ name, description: "A tool", parameters: {} }));
  await fetch(`${url}/tools`, { method: "POST", body: JSON.stringify({ tools }) });

  const made = { name: "slack.sendMessage", arguments: "" };
  const running = bot.run({
    messages: [
      ...messages,
      { role: "assistant", toolCalls: [{ id: "c1", type: "function", function: made }] },
      { role: "tool", toolCallId: "c1", content: "posted" },
    ],
  });
  await expect(running).rejects.toMatchObject({ code: "agent_failed" });
  expect(bodies).toHaveLength(1);
  expect(JSON.stringify(bodies)).not.toContain("slack.sendMessage");
  return bodies[0];
}

function expectSafeTools(tools: { name: string }[], schemaKey: string) {
  expect(new Set(tools.map(({ name }) => name)).size).toBe(NAMES.length);
  expect(tools.map(({ name }) => name)).toContain(SEND);
  const safe = { name: expect.stringMatching(/^[A-Za-z]\w{0,63}$/), [schemaKey]: SCHEMA };
  expect(tools).toMatchObject(NAMES.map(() => safe));
}

test("OpenAI's Responses API gets safe names and object schemas, in the history too", async () => {
  const { tools, input } = await bodyOf((settings) => createOpenAI(settings)("gpt-4.1"));
  expectSafeTools(tools, "parameters");
  // Strict mode refuses a schema with optional properties, which a surface is free to have.
  expect(tools.map(({ strict }: any) => strict)).toEqual([false, false, false]);
  expect(input).toMatchObject([
    { content: "Be brief" },
    { role: "user" },
    { type: "function_call", call_id: "c1", name: SEND, arguments: "{}" },
    { type: "function_call_output", call_id: "c1", output: "posted" },
  ]);
});

test("so does OpenAI's Chat API", async () => {
  const body = await bodyOf((settings) => createOpenAI(settings).chat("gpt-4.1"));
  expectSafeTools(
    body.tools.map((tool: any) => tool.function),
    "parameters",
  );
  expect(body.messages.slice(2)).toMatchObject([
    { tool_calls: [{ id: "c1", function: { name: SEND, arguments: "{}" } }] },
    { role: "tool", tool_call_id: "c1", content: "posted" },
  ]);
});

test("so does Anthropic", async () => {
  const body = await bodyOf((settings) => createAnthropic(settings)("claude-sonnet-4-5"));
  expectSafeTools(body.tools, "input_schema");
  expect(body.system).toMatchObject([{ text: "Be brief" }]);
  expect(body.messages.slice(1)).toMatchObject([
    { content: [{ type: "tool_use", id: "c1", name: SEND, input: {} }] },
    { content: [{ type: "tool_result", tool_use_id: "c1", content: "posted" }] },
  ]);
});
