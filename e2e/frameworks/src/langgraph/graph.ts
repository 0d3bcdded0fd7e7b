import { ChatOpenAI } from "@langchain/openai";
import { createAgent, humanInTheLoopMiddleware, tool } from "langchain";
import { issueRefund, lookupCustomer, webSearch } from "../shop.ts";
import { clientTools } from "./client-tools.ts";

export const { graph } = createAgent({
  model: new ChatOpenAI({ model: "scripted" }),
  systemPrompt: "You help the shop's customers.",
  tools: [
    tool(webSearch.run, webSearch),
    tool(lookupCustomer.run, lookupCustomer),
    tool(issueRefund.run, issueRefund),
  ],
  middleware: [clientTools, humanInTheLoopMiddleware({ interruptOn: { issue_refund: true } })],
});
