import "./offline.ts";
import { CopilotRuntime, createCopilotRuntimeHandler } from "@copilotkit/runtime/v2";
import { createCopilotNodeHandler } from "@copilotkit/runtime/v2/node";
import { listen } from "test-support/listen";
import { afterAll, describe, expect, it } from "vitest";
import { supportAgent } from "../src/copilotkit/agent.ts";
import { handler } from "../src/copilotkit/runtime.ts";
import { hold, itKeepsToolsPrivate } from "./conversations.ts";

async function serve(handler: (request: Request) => Promise<Response>) {
  const handle = createCopilotNodeHandler(handler);
  const { origin, close } = await listen((request, response) => void handle(request, response));
  afterAll(close);
  return `${origin}/copilotkit`;
}

describe("CopilotKit's runtime, with the middleware", async () => {
  const runtime = new CopilotRuntime({ agents: { support: supportAgent() } });
  const plain = await serve(createCopilotRuntimeHandler({ runtime, basePath: "/copilotkit" }));
  const base = await serve(handler);
  const urls = { unfiltered: `${plain}/agent/support/run`, filtered: `${base}/agent/support/run` };

  // The built-in agent takes the answer to an interrupt as the tool's result.
  const approval = { yes: { refund: "paid" }, no: { refund: "refused" }, result: "paid" };
  itKeepsToolsPrivate({ urls, approval });

  it("has nothing private in the copy of a thread that it replays", async () => {
    const { chat } = await hold(urls.filtered, async (chat) => {
      await chat.say("Is my plan affected?");
      await chat.say("Thanks.");
    });
    const { threadId, headers } = chat.client;
    const input = { threadId, runId: "replay", messages: [], tools: [], context: [] };
    const replies = await Promise.all([
      fetch(`${base}/agent/support/connect`, {
        method: "POST",
        headers,
        body: JSON.stringify(input),
      }),
      fetch(`${base}/threads/${threadId}/messages`, { headers }),
      fetch(`${base}/threads/${threadId}/events`, { headers }),
    ]);
    for (const text of await Promise.all(replies.map((reply) => reply.text()))) {
      expect(text).toContain("web_search");
      expect(text).not.toMatch(/lookup_customer_record|call_priv|CANARY/);
    }
  });

  it("names no private tool when it describes its agents", async () => {
    const reply = await fetch(`${base}/info`, { headers: { authorization: "Bearer user-1" } });
    const text = await reply.text();
    expect(text).toContain("support");
    expect(text).not.toMatch(/lookup_customer_record|issue_refund|CANARY/);
  });

  it("refuses a request with no user", async () => {
    expect((await fetch(urls.filtered, { method: "POST" })).status).toBe(401);
  });
});
