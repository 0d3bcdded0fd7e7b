import { Command } from "@langchain/langgraph";
import { AIMessage, createMiddleware, ToolMessage } from "langchain";
import * as z from "zod";

/** Offers the model the client's tools, and ends the run when one of them has to answer. */
export const clientTools = createMiddleware({
  name: "clientTools",
  // @ag-ui/langgraph puts the run's tools here.
  stateSchema: z.object({
    "ag-ui": z.object({ tools: z.array(z.record(z.string(), z.unknown())) }).optional(),
  }),
  wrapModelCall: (request, next) =>
    next({ ...request, tools: [...request.tools, ...(request.state["ag-ui"]?.tools ?? [])] }),
  wrapToolCall: (request, next) => (request.tool ? next(request) : new Command({})),
  beforeModel: {
    canJumpTo: ["end"],
    hook({ messages }) {
      const turn = messages.findLastIndex((message) => AIMessage.isInstance(message));
      const asked = messages[turn];
      const calls = AIMessage.isInstance(asked) ? (asked.tool_calls ?? []) : [];
      const answers = messages.slice(turn).filter((message) => ToolMessage.isInstance(message));
      return answers.length < calls.length ? { jumpTo: "end" } : undefined;
    },
  },
});
