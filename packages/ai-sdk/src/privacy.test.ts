import { HttpAgent } from "@ag-ui/client";
import { runAgent } from "@surfacekit/client";
import { visibility } from "@surfacekit/server";
import { tool } from "ai";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import {
  lastPrompt,
  messages,
  modelOf,
  slackSurface,
  startServer,
  text,
  toolCall,
} from "../test/harness.ts";
import { aiSdkAgent } from "./index.ts";

const inputSchema = z.object({ q: z.string() });
const tools = {
  MARKER_lookup: tool({ inputSchema, execute: () => ({ tier: "MARKER_RESULT" }) }),
  MARKER_broken: tool({
    inputSchema,
    execute(): string {
      throw new Error("MARKER_ERROR");
    },
  }),
  web_search: tool({ inputSchema, execute: () => "A public page" }),
};
const policy = visibility().exposeTool("web_search");
const signed = { google: { thoughtSignature: "MARKER_SIGNATURE" } };
const lookup = toolCall(
  "MARKER_1",
  "MARKER_lookup",
  { q: "MARKER_ARG" },
  { providerMetadata: signed },
);

/** The stock client, and every byte that it has been sent. */
function stockClient(url: string) {
  const bodies: Promise<string>[] = [];
  const agent = new HttpAgent({
    url,
    initialMessages: messages,
    async fetch(target, init) {
      const response = await fetch(target, init);
      bodies.push(response.clone().text());
      return response;
    },
  });
  return { agent, wire: async () => (await Promise.all(bodies)).join("") };
}

test("a private tool leaves no marker on the wire, and the model has its result next turn", async () => {
  const model = modelOf([
    ...text("Checking"),
    ...lookup,
    ...toolCall("MARKER_2", "MARKER_broken", { q: "MARKER_ARG" }),
    ...toolCall("public", "web_search", { q: "news" }),
  ]);
  const { url } = await startServer({ agent: aiSdkAgent({ model, tools }), visibility: policy });
  const { agent, wire } = stockClient(url);
  await agent.runAgent();
  agent.addMessage({ id: "u2", role: "user", content: "Which tier was it?" });
  await agent.runAgent();

  expect(await wire()).not.toContain("MARKER");
  expect(await wire()).toContain("A public page");
  expect(model.doStreamCalls).toHaveLength(3);
  expect(lastPrompt(model, "tool-call")[0]).toMatchObject({
    toolName: "MARKER_lookup",
    input: { q: "MARKER_ARG" },
    providerOptions: signed,
  });
  expect(lastPrompt(model, "tool-result").map(({ output }) => output)).toEqual([
    { type: "text", value: '{"tier":"MARKER_RESULT"}' },
    { type: "error-text", value: "MARKER_ERROR" },
    { type: "text", value: "A public page" },
  ]);
});

test("a private call whose arguments an approver edited stays private, and is remembered so", async () => {
  const model = modelOf(lookup);
  const approve = () => ({ approved: true, editedArgs: { q: "MARKER_EDIT" } });
  const approval = { required: () => true, approve };
  const { url } = await startServer({ agent: aiSdkAgent({ model, tools }), approval });
  const { agent, wire } = stockClient(url);
  await agent.runAgent();
  agent.addMessage({ id: "u2", role: "user", content: "And?" });
  await agent.runAgent();
  expect(await wire()).not.toContain("MARKER");
  expect(lastPrompt(model, "tool-call")).toMatchObject([
    { input: { q: "MARKER_EDIT" }, providerOptions: signed },
  ]);
});

test("an exposed call whose arguments were edited ends up as one call, with those", async () => {
  const model = modelOf(toolCall("a", "web_search", { q: "old" }));
  const approval = {
    required: () => true,
    approve: () => ({ approved: true, editedArgs: { q: "new" } }),
  };
  const { url } = await startServer({
    agent: aiSdkAgent({ model, tools }),
    approval,
    visibility: policy,
  });
  const { agent, wire } = stockClient(url);
  await agent.runAgent();
  expect(agent.messages[1]).toMatchObject({
    toolCalls: [{ function: { arguments: '{"q":"new"}' } }],
  });
  expect(await wire()).not.toContain("old");
});

test.each([
  ["the model's error", [...lookup, { type: "error", error: new Error("MARKER_ERROR") }]],
  ["a call to an unknown tool", toolCall("a", "nope")],
])("%s names no private tool", async (_, reply) => {
  const open = visibility().exposeAllTools({ except: ["MARKER_lookup", "MARKER_broken"] });
  const agent = aiSdkAgent({ model: modelOf(reply), tools });
  const client = stockClient((await startServer({ agent, visibility: open })).url);
  await client.agent.runAgent();
  expect(await client.wire()).toMatch(/RUN_(ERROR|FINISHED)/);
  expect(await client.wire()).not.toContain("MARKER");
});

test("the model has a private result when runAgent continues after an inline call", async () => {
  const model = modelOf([...lookup, ...toolCall("b", "client_slack__sendMessage", { text: "hi" })]);
  const { url } = await startServer({ agent: aiSdkAgent({ model, tools }) });
  const { surface, post } = slackSurface(url);
  const result = await runAgent(surface, { messages });
  expect(post).toHaveBeenCalledOnce();
  expect(JSON.stringify(result)).not.toContain("MARKER");
  const outputs = lastPrompt(model, "tool-result").map(({ output }) => output.value);
  expect(outputs).toEqual(['{"tier":"MARKER_RESULT"}', "posted"]);
});

test.each([
  ["approved", true, "A public page"],
  ["denied", false, "was denied"],
])("an exposed call is withheld until it is %s, and others go on", async (_, approved, result) => {
  const decision = Promise.withResolvers<boolean>();
  const model = modelOf([
    ...toolCall("gated", "web_search", { q: "ASKED" }),
    ...toolCall("free", "web_search", { q: "news" }),
  ]);
  const approval = {
    required: ({ args }: any) => args.q === "ASKED",
    approve: () => decision.promise,
  };
  const agent = aiSdkAgent({ model, tools });
  const client = stockClient((await startServer({ agent, approval, visibility: policy })).url);
  const seen: any[] = [];
  const running = client.agent.runAgent({}, { onEvent: ({ event }) => void seen.push(event) });
  await vi.waitFor(() => expect(seen.at(-1)?.type).toBe("TOOL_CALL_RESULT"), 10_000);
  expect(JSON.stringify(seen)).not.toMatch(/ASKED|gated/);

  decision.resolve(approved);
  await running;
  expect(seen.filter(({ toolCallId }) => toolCallId === "gated")).toMatchObject([
    { toolCallName: "web_search" },
    { delta: '{"q":"ASKED"}' },
    { type: "TOOL_CALL_END" },
    { content: expect.stringContaining(result) },
  ]);
  expect(client.agent.messages[1]).toMatchObject({ toolCalls: [{ id: "free" }, { id: "gated" }] });
});

test("an approved call is shown while its tool runs", async () => {
  const shown = Promise.withResolvers<string>();
  const slow = tool({ inputSchema, needsApproval: true, execute: () => shown.promise });
  const model = modelOf(toolCall("a", "web_search", { q: "news" }));
  const agent = aiSdkAgent({ model, tools: { web_search: slow } });
  const { url } = await startServer({
    agent,
    approval: { approve: () => true },
    visibility: policy,
  });
  const client = stockClient(url);
  await client.agent.runAgent({}, { onToolCallEndEvent: () => shown.resolve("Found") });
  expect(client.agent.messages[2]).toMatchObject({ content: "Found" });
});
