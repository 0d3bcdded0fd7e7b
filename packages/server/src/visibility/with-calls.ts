import type { Message, ToolCall } from "@ag-ui/core";

/** A message with these calls in place of its own, or nothing if losing them leaves it empty. */
export function withCalls(message: Message, toolCalls: ToolCall[]): Message | undefined {
  if (message.role !== "assistant" || !message.toolCalls?.length) return message;
  if (toolCalls.length > 0) return { ...message, toolCalls };
  const { toolCalls: _removed, ...rest } = message;
  return rest.content ? rest : undefined;
}
