import { Mastra } from "@mastra/core";
import { Agent, type AgentConfig } from "@mastra/core/agent";
import { InMemoryStore } from "@mastra/core/storage";
import { createTool } from "@mastra/core/tools";
import type * as z from "zod";
import { issueRefund, lookupCustomer, webSearch } from "../shop.ts";

interface ShopTool<Args> {
  name: string;
  description: string;
  schema: z.ZodType<Args>;
  run: (args: Args) => Promise<unknown>;
}

function toolOf<Args>({ name, description, schema, run }: ShopTool<Args>, requireApproval = false) {
  return createTool({ id: name, description, inputSchema: schema, execute: run, requireApproval });
}

export function supportAgent(options: Pick<AgentConfig, "memory"> = {}) {
  const support = new Agent({
    id: "support",
    name: "Support",
    instructions: "You help the shop's customers.",
    model: { id: "local/scripted", url: process.env.OPENAI_BASE_URL },
    tools: {
      web_search: toolOf(webSearch),
      lookup_customer_record: toolOf(lookupCustomer),
      issue_refund: toolOf(issueRefund, true),
    },
    ...options,
  });
  // An approval suspends the run, which takes storage.
  const mastra = new Mastra({ agents: { support }, storage: new InMemoryStore(), logger: false });
  return mastra.getAgent("support");
}
