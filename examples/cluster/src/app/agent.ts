import { type AGUIEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import type { AgentFunction } from "@surfacekit/server";

interface Order {
  status: string;
  foundBy: string;
  warehouseCode: string;
}

/** A scripted agent. It looks an order up with a private tool, unless its history has the answer. */
export function orderAgent(instance: string): AgentFunction {
  return async function* ({ threadId, runId, messages }: RunAgentInput) {
    yield { type: EventType.RUN_STARTED, threadId, runId };
    const earlier = messages.find((message) => message.role === "tool")?.content;
    if (typeof earlier === "string") {
      const order: Order = JSON.parse(earlier);
      yield say(`${instance} remembers what ${order.foundBy} found: it has ${order.status}.`);
    } else {
      const order = { status: "shipped", foundBy: instance, warehouseCode: "WH-7731" };
      yield* lookUp(order);
      yield say(`${instance} looked the order up: it has ${order.status}.`);
    }
    yield { type: EventType.RUN_FINISHED, threadId, runId };
  };
}

function lookUp(order: Order): AGUIEvent[] {
  const toolCallId = crypto.randomUUID();
  const content = JSON.stringify(order);
  return [
    { type: EventType.TOOL_CALL_CHUNK, toolCallId, toolCallName: "lookup_order", delta: "{}" },
    { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId: crypto.randomUUID(), content },
  ];
}

function say(delta: string): AGUIEvent {
  return { type: EventType.TEXT_MESSAGE_CHUNK, messageId: crypto.randomUUID(), delta };
}
