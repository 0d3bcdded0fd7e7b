import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import { callsOf, withCalls, withName } from "../messages.ts";
import type { Filter } from "./filter.ts";
import type { FilterHost } from "./scene.ts";

/**
 * The filter for a policy that hides nothing. Events pass as they came, chunks and all, apart from
 * the names that a provider would have refused, calls that the approval gate did, and what an
 * earlier policy hid: a client would put that at the end of its history.
 */
export function createPassthrough({ tools, past, emit }: FilterHost): Filter {
  const denied = new Set<string>();
  const nameOf = (called: string): string => tools.standingOf(called).name;
  const restored = new Set<string>();
  for (const message of past.restored.size > 0 ? past.given.messages : []) {
    if (past.restored.has(message)) restored.add(message.id);
    for (const call of callsOf(message)) {
      if (past.restored.has(call)) restored.add(`${message.id}\n${call.id}`);
    }
  }

  function publicMessage(message: Message): Message | [] {
    if (restored.has(message.id)) return [];
    if (message.role === "tool") return denied.has(message.toolCallId) ? [] : message;
    const toolCalls = callsOf(message)
      .filter(({ id }) => !denied.has(id) && !restored.has(`${message.id}\n${id}`))
      .map((call) => withName(call, nameOf(call.function.name)));
    return withCalls(message, toolCalls) ?? [];
  }

  function push(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TOOL_CALL_START:
      case EventType.TOOL_CALL_CHUNK:
        if (denied.has(event.toolCallId ?? "")) return;
        return emit(
          event.toolCallName ? { ...event, toolCallName: nameOf(event.toolCallName) } : event,
        );
      case EventType.TOOL_CALL_ARGS:
      case EventType.TOOL_CALL_END:
      case EventType.TOOL_CALL_RESULT:
        return denied.has(event.toolCallId) ? undefined : emit(event);
      case EventType.REASONING_ENCRYPTED_VALUE:
        return denied.has(event.entityId) ? undefined : emit(event);
      case EventType.MESSAGES_SNAPSHOT:
        return emit({ ...event, messages: event.messages.flatMap(publicMessage) });
      case EventType.RUN_STARTED:
        return emit(event.input && past.sent ? { ...event, input: past.sent } : event);
      default:
        emit(event);
    }
  }

  return {
    push,
    hide: (toolCallId) => void denied.add(toolCallId),
    hides: (toolCallId) => denied.has(toolCallId),
    finish: (event) => ({
      event,
      interrupts: new Map(),
      openCalls: new Map(),
      projected: { messages: new Set(), keys: past.projectedKeys },
    }),
  };
}
