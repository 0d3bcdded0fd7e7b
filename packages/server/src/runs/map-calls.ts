import type { Message, ToolCall } from "@ag-ui/core";

export function callsOf(message: Message): ToolCall[] {
  return (message.role === "assistant" && message.toolCalls) || [];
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
