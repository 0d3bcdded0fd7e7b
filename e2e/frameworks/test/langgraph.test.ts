import "./offline.ts";
import { EventType } from "@ag-ui/core";
import { LangGraphAgent } from "@ag-ui/langgraph";
import { createSurfaceServer, visibility } from "@surfacekit/server";
import { afterAll, describe, expect, it } from "vitest";
import { Chat } from "./chat.ts";
import { expectSameButPrivate, itKeepsToolsPrivate } from "./conversations.ts";
import { bothWays, served, unfiltered } from "./endpoints.ts";
import { startLangGraph } from "./langgraph.ts";
import { itCallsRegisteredTools } from "./registered-tool.ts";

afterAll(await startLangGraph());
const deploymentUrl = process.env.LANGGRAPH_URL!;
const timeout = 120_000;
const approval = {
  yes: { decisions: [{ type: "approve" }] },
  no: { decisions: [{ type: "reject" }] },
};

describe("LangChain's createAgent", { timeout }, async () => {
  const { config, server } = await import("../src/langgraph/server.ts");
  const urls = {
    unfiltered: await unfiltered(new LangGraphAgent(config)),
    filtered: await served(server),
  };
  itKeepsToolsPrivate({ urls, approval });
  itCallsRegisteredTools(urls);

  it("keeps apart two users who name the same thread", async () => {
    const [first, second] = [new Chat(urls.filtered), new Chat(urls.filtered, "user-2")];
    first.client.threadId = second.client.threadId = "shared";
    await first.say("Is my plan affected?");
    await second.say("Thanks.");
    expect(second.client.messages.map(({ content }) => content)).toEqual([
      "Thanks.",
      "You are welcome.",
    ]);
    expect(second.events.at(-1)).toMatchObject({ type: "RUN_FINISHED", threadId: "shared" });
  });
});

describe("a graph written by hand", { timeout }, async () => {
  const urls = await bothWays(
    new LangGraphAgent({ deploymentUrl, graphId: "handBuilt", emitInterruptOutcome: true }),
  );
  itKeepsToolsPrivate({ urls, approval });

  it("shares the application's own state", async () => {
    const { chat } = await expectSameButPrivate(urls, (chat) => chat.say("Is my plan affected?"));
    expect(chat.client.state).toMatchObject({ toolsUsed: 2 });
  });
});

describe("a projection", { timeout }, async () => {
  const server = createSurfaceServer({
    authenticate: () => "user-1",
    agent: new LangGraphAgent({ deploymentUrl, graphId: "handBuilt" }),
    visibility: visibility().projectTool("lookup_customer_record", {
      result: () => [{ type: EventType.STATE_SNAPSHOT, snapshot: { tier: "gold" } }],
    }),
  });
  const chat = new Chat(await served(server));

  it("outlasts the graph's own snapshots, in this turn and the next", async () => {
    await chat.say("Is my plan affected?");
    expect(chat.client.state).toEqual({ tier: "gold", toolsUsed: 2 });
    await chat.say("Thanks.");
    expect(chat.client.state).toEqual({ tier: "gold", toolsUsed: 2 });
  });
});

describe("the adapter's default interrupts, which are custom events", { timeout }, async () => {
  const urls = await bothWays(new LangGraphAgent({ deploymentUrl, graphId: "support" }));

  it("reach the client, and resume with a command", async () => {
    const { chat, lastPrompt } = await expectSameButPrivate(urls, async (chat) => {
      await chat.say("Refund my order.");
      await chat.run({ forwardedProps: { command: { resume: approval.yes } } });
      await chat.say("Thanks.");
    });
    expect(chat.events.filter(({ name }) => name === "on_interrupt")).toHaveLength(1);
    expect(lastPrompt).toContain("CANARY_RECEIPT");
  });
});
