import "./offline.ts";
import { MastraAgent } from "@ag-ui/mastra";
import { Memory } from "@mastra/memory";
import { describe } from "vitest";
import { supportAgent } from "../src/mastra/agent.ts";
import { itKeepsToolsPrivate } from "./conversations.ts";
import { bothWays, served, unfiltered } from "./endpoints.ts";
import { itCallsRegisteredTools } from "./registered-tool.ts";

const approval = { yes: { approved: true }, no: { approved: false } };

describe("a Mastra agent", async () => {
  const { agent, server } = await import("../src/mastra/server.ts");
  const urls = {
    unfiltered: await unfiltered(new MastraAgent({ agent, resourceId: "user-1" })),
    filtered: await served(server),
  };
  itKeepsToolsPrivate({ urls, approval });
  itCallsRegisteredTools(urls);
});

describe("a Mastra agent with its own memory", async () => {
  const agent = new MastraAgent({
    agent: supportAgent({ memory: new Memory() }),
    resourceId: "user-1",
  });
  const urls = await bothWays(agent);
  itKeepsToolsPrivate({ urls, approval });
  itCallsRegisteredTools(urls);
});

describe("a remote agent behind HttpAgent", async () => {
  const remote = await unfiltered(new MastraAgent({ agent: supportAgent(), resourceId: "user-1" }));
  process.env.AGENT_URL = remote;
  const { server } = await import("../src/remote.ts");
  const urls = { unfiltered: remote, filtered: await served(server) };
  itKeepsToolsPrivate({ urls, approval });
  itCallsRegisteredTools(urls);
});
