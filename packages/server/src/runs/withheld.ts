import { type AGUIEvent, EventType, type Message, type ToolCall } from "@ag-ui/core";
import { callsOf, withCalls } from "../messages.ts";

/**
 * Keeps the calls that may need approval from the requester, in events and in snapshots, until
 * they are released. Everything else passes at once. It takes events without chunks.
 */
export class Withheld {
  readonly #mayHold: (name: string) => boolean;
  readonly #emit: (event: AGUIEvent) => void;
  readonly #held = new Set<string>();
  /** The requester has these already. */
  readonly #shown: Set<string>;

  constructor(
    history: readonly Message[],
    mayHold: (name: string) => boolean,
    emit: (event: AGUIEvent) => void,
  ) {
    this.#shown = new Set(history.flatMap(callsOf).map(({ id }) => id));
    this.#mayHold = mayHold;
    this.#emit = emit;
  }

  holds(toolCallId: string): boolean {
    return this.#held.has(toolCallId);
  }

  push(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TOOL_CALL_START:
        if (this.#mayHold(event.toolCallName)) this.#held.add(event.toolCallId);
        else this.#shown.add(event.toolCallId);
        if (this.holds(event.toolCallId)) return;
        break;
      case EventType.TOOL_CALL_ARGS:
      case EventType.TOOL_CALL_END:
      case EventType.TOOL_CALL_RESULT:
        if (this.holds(event.toolCallId)) return;
        break;
      case EventType.REASONING_ENCRYPTED_VALUE:
        if (this.holds(event.entityId)) return;
        break;
      case EventType.MESSAGES_SNAPSHOT:
        return this.#emit({ ...event, messages: this.#without(event.messages) });
    }
    this.#emit(event);
  }

  /** Lets a call through, as `holder` has it now. */
  release(call: ToolCall, holder: Message): void {
    if (!this.#held.delete(call.id)) return;
    this.#shown.add(call.id);
    for (const event of eventsOf(call, holder)) this.#emit(event);
  }

  #without(snapshot: readonly Message[]): Message[] {
    return snapshot.flatMap((message) => {
      if (message.role === "tool") return this.holds(message.toolCallId) ? [] : message;
      const calls = callsOf(message);
      for (const { id, function: tool } of calls) {
        if (!this.#shown.has(id) && this.#mayHold(tool.name)) this.#held.add(id);
      }
      const passing = calls.filter(({ id }) => !this.holds(id));
      return passing.length === calls.length ? message : (withCalls(message, passing) ?? []);
    });
  }
}

function eventsOf(call: ToolCall, holder: Message): AGUIEvent[] {
  const { id: toolCallId, metadata, encryptedValue } = call;
  const { name: toolCallName, arguments: delta } = call.function;
  const owner = holder.subagentRunId == null ? {} : { subagentRunId: holder.subagentRunId };
  const start = { toolCallName, parentMessageId: holder.id, ...(metadata && { metadata }) };
  const events: AGUIEvent[] = [
    { type: EventType.TOOL_CALL_START, toolCallId, ...start, ...owner },
    { type: EventType.TOOL_CALL_ARGS, toolCallId, delta, ...owner },
    { type: EventType.TOOL_CALL_END, toolCallId, ...owner },
  ];
  if (encryptedValue == null) return events;
  const signature = { subtype: "tool-call", entityId: toolCallId, encryptedValue } as const;
  return [...events, { type: EventType.REASONING_ENCRYPTED_VALUE, ...signature, ...owner }];
}
