import type { Message, ToolMessage } from "@ag-ui/core";

/** A message with the results that follow it. */
export interface Turn {
  message: Message;
  results: ToolMessage[];
}

export function turnsOf(messages: readonly Message[]): Turn[] {
  const turns: Turn[] = [];
  let turn: Turn | undefined;
  for (const message of messages) {
    if (turn && message.role === "tool") turn.results.push(message);
    else turns.push((turn = { message, results: [] }));
  }
  return turns;
}
