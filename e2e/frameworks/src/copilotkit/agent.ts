import { BuiltInAgent, defineTool } from "@copilotkit/runtime/v2";
import { issueRefund, lookupCustomer, webSearch } from "../shop.ts";

export function supportAgent() {
  return new BuiltInAgent({
    model: "openai/scripted",
    prompt: "You help the shop's customers.",
    maxSteps: 5,
    tools: [
      defineTool({ ...webSearch, parameters: webSearch.schema, execute: webSearch.run }),
      defineTool({
        ...lookupCustomer,
        parameters: lookupCustomer.schema,
        execute: lookupCustomer.run,
      }),
      defineTool({ ...issueRefund, parameters: issueRefund.schema, interrupt: true }),
    ],
  });
}
