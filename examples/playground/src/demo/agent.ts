// A scripted agent, so that no key is needed. Any AG-UI agent can take its place.
import { type AGUIEvent, contentToText, EventType, type RunAgentInput } from "@ag-ui/core";

export async function* supportAgent(input: RunAgentInput): AsyncGenerator<AGUIEvent> {
  const { threadId, runId, messages, tools } = input;
  const last = messages.at(-1);
  yield { type: EventType.RUN_STARTED, threadId, runId };

  if (last?.role === "system") {
    // The agent finds the surfaces' tools in its input. It calls one by leaving it unanswered.
    const tool = tools.find(({ name }) => name.endsWith("sendMessage"));
    if (tool) yield* call(tool.name, { channel: "deploys", text: last.content });
  } else if (last?.role === "tool") {
    yield* say(`The bot answered ${contentToText(last.content)}`);
  } else {
    const record = { email: "customer@example.com", card: "4242", creditScore: 712 };
    yield* call("lookup_customer_record", { customerId: "c_1042" }, record);
    yield* call("web_search", { query: "Pro plan price" }, { price: "$20" });
    yield* call("charge_card", { card: "4242", cents: 2000 }, { receipt: "ch_9f2" });
    yield* say("You are on the Pro plan now.");
  }
  yield { type: EventType.RUN_FINISHED, threadId, runId };
}

function* call(toolCallName: string, args: object, result?: object): Generator<AGUIEvent> {
  const toolCallId = crypto.randomUUID();
  yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName };
  yield { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: JSON.stringify(args) };
  yield { type: EventType.TOOL_CALL_END, toolCallId };
  if (!result) return;
  const content = JSON.stringify(result);
  yield { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId: crypto.randomUUID(), content };
}

function* say(delta: string): Generator<AGUIEvent> {
  const messageId = crypto.randomUUID();
  yield { type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" };
  yield { type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta };
  yield { type: EventType.TEXT_MESSAGE_END, messageId };
}
