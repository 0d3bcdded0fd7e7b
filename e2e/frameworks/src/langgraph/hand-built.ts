// The same agent as a graph written by hand. This leaks in other ways than `createAgent` does: its
// nodes are named after tools, its state has `tools`, and a private tool calls a model of its own.
import {
  Annotation,
  END,
  interrupt,
  MessagesAnnotation,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { ChatOpenAI } from "@langchain/openai";
import { AIMessage, tool, type StructuredTool, ToolMessage } from "langchain";
import { issueRefund, lookupCustomer, webSearch } from "../shop.ts";

const model = new ChatOpenAI({ model: "scripted" });

const State = Annotation.Root({
  ...MessagesAnnotation.spec,
  tools: Annotation<Record<string, unknown>[] | undefined>,
  toolsUsed: Annotation<number>({ reducer: (a, b) => Math.max(a, b), default: () => 0 }),
});
type State = typeof State.State;

const tools: StructuredTool[] = [
  tool(webSearch.run, webSearch),
  tool(async () => (await model.invoke("Sum up the record.")).text, lookupCustomer),
  tool(async (args) => {
    const { decisions } = interrupt({ actionRequests: [{ name: issueRefund.name, args }] });
    return decisions[0].type === "approve" ? issueRefund.run() : "Refused.";
  }, issueRefund),
];

function openCalls({ messages }: State) {
  const answered = messages.filter((m) => ToolMessage.isInstance(m)).map((m) => m.tool_call_id);
  const calls = messages.findLast((m) => AIMessage.isInstance(m))?.tool_calls ?? [];
  return calls.filter(({ id = "" }) => !answered.includes(id));
}

/** One server tool at a time. The run ends with an answer, or with calls for the client. */
function next(state: State): string {
  const open = openCalls(state);
  const own = open.find((call) => tools.some(({ name }) => name === call.name));
  if (own) return own.name;
  return open.length > 0 || AIMessage.isInstance(state.messages.at(-1)) ? END : "chat";
}

const builder = new StateGraph<typeof State.spec, State, typeof State.Update, string>(State)
  .addNode("chat", async (state) => ({
    messages: await model.bindTools([...tools, ...(state.tools ?? [])]).invoke(state.messages),
  }))
  .addEdge(START, "chat")
  .addConditionalEdges("chat", next);

for (const one of tools) {
  builder.addNode(one.name, async (state) => ({
    messages: await one.invoke(openCalls(state).find(({ name }) => name === one.name)!),
    toolsUsed: state.toolsUsed + 1,
  }));
  builder.addConditionalEdges(one.name, next);
}

export const graph = builder.compile();
