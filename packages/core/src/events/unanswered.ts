import { type AGUIEvent, EventType, type Message, type ToolCall } from "@ag-ui/core";

/**
 * Follows the calls that one run makes. The messages alone cannot tell: a call in the history may
 * have the same id, or may have been left without a result long ago.
 */
export class UnansweredCalls {
  readonly #history: readonly Message[];
  readonly #streaming = new Map<string, ToolCall>();
  readonly #answered = new Set<string>();
  #waiting = new Map<string, ToolCall>();

  constructor(history: readonly Message[]) {
    this.#history = history;
  }

  list(): ToolCall[] {
    return [...this.#waiting.values()].filter(({ id }) => !this.#streaming.has(id));
  }

  apply(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TOOL_CALL_START: {
        const call = newCall(event.toolCallId, event.toolCallName);
        this.#streaming.set(call.id, call);
        this.#waiting.set(call.id, call);
        return;
      }
      case EventType.TOOL_CALL_ARGS: {
        const call = this.#streaming.get(event.toolCallId);
        if (call) call.function.arguments += event.delta;
        return;
      }
      case EventType.TOOL_CALL_END:
        this.#streaming.delete(event.toolCallId);
        return;
      case EventType.TOOL_CALL_RESULT:
        this.#waiting.delete(event.toolCallId);
        this.#answered.add(event.toolCallId);
        return;
      case EventType.MESSAGES_SNAPSHOT:
        this.#adopt(event.messages);
    }
  }

  /** A snapshot has the last word: it can make, correct, answer or withdraw a call. */
  #adopt(snapshot: readonly Message[]): void {
    const lastQuestion = snapshot.findLastIndex(({ role }) => role === "user");
    const waiting = new Map<string, ToolCall>();
    const earlier = this.#earlierCalls();
    const results = new Set<string>();
    for (const [position, message] of snapshot.entries()) {
      if (message.role === "tool") {
        waiting.delete(message.toolCallId);
        results.add(message.toolCallId);
      }
      if (message.role !== "assistant") continue;
      for (const call of message.toolCalls ?? []) {
        // Under an earlier id, a call is new once all of those and a result have come before it.
        const namesakes = earlier.get(call.id);
        const isEarlier = namesakes && (namesakes.pop() || !results.has(call.id));
        const isNew = position > lastQuestion && !isEarlier && !this.#answered.has(call.id);
        if (isNew || this.#waiting.has(call.id)) waiting.set(call.id, call);
      }
    }
    for (const [id, call] of this.#streaming) if (waiting.has(id)) waiting.set(id, call);
    this.#waiting = waiting;
  }

  #earlierCalls(): Map<string, ToolCall[]> {
    const calls = this.#history.flatMap((message) =>
      message.role === "assistant" ? (message.toolCalls ?? []) : [],
    );
    return Map.groupBy(calls, ({ id }) => id);
  }
}

export function newCall(id: string, name: string): ToolCall {
  return { id, type: "function", function: { name, arguments: "" } };
}
