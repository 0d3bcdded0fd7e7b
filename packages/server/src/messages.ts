import type { Message, ToolCall } from "@ag-ui/core";

export function callsOf(message: Message): ToolCall[] {
  return (message.role === "assistant" && message.toolCalls) || [];
}

export function withName(call: ToolCall, name: string): ToolCall {
  return { ...call, function: { ...call.function, name } };
}

/** Rewrites every call, and the id that each result answers, in the order of the messages. */
export function mapCalls(
  messages: readonly Message[],
  mapCall: (call: ToolCall) => ToolCall,
  mapAnswered: (toolCallId: string) => string = (id) => id,
): Message[] {
  return messages.map((message) => {
    if (message.role === "tool") return { ...message, toolCallId: mapAnswered(message.toolCallId) };
    const calls = callsOf(message);
    return calls.length > 0 ? { ...message, toolCalls: calls.map(mapCall) } : message;
  });
}

/** A message with these calls in place of its own, or nothing if losing them leaves it empty. */
export function withCalls(message: Message, toolCalls: ToolCall[]): Message | undefined {
  if (message.role !== "assistant" || !message.toolCalls?.length) return message;
  if (toolCalls.length > 0) return { ...message, toolCalls };
  const { toolCalls: _removed, ...rest } = message;
  return rest.content ? rest : undefined;
}
