import {
  type AGUIEvent,
  EventType,
  type ReasoningMessageChunkEvent,
  type TextMessageChunkEvent,
  type ToolCallChunkEvent,
} from "@ag-ui/core";
import { SurfaceError } from "../error.ts";

type Chunk = TextMessageChunkEvent | ToolCallChunkEvent | ReasoningMessageChunkEvent;

/** A subagent's id, or `undefined` for the agent itself. */
type Owner = string | undefined;

/** A message or call that a chunk began, and that later chunks may continue without its id. */
interface Stream {
  type: Chunk["type"];
  id: string;
  owner: Owner;
  first: Chunk;
}

/**
 * Rewrites `*_CHUNK` events as start, content and end events, by the rules of `@ag-ui/client`.
 * Every other event is emitted as it is, after the end of any stream that it closes.
 *
 * @returns The function to feed. It throws `agent_failed` for a chunk that fits no stream.
 */
export function createChunkExpander(emit: (event: AGUIEvent) => void): (event: AGUIEvent) => void {
  const open = new Map<Owner, Stream>();

  function close(owner: Owner): void {
    const stream = open.get(owner);
    if (!stream) return;
    open.delete(owner);
    emit(owned(endOf(stream), owner));
  }

  function closeBefore(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.RUN_STARTED:
      case EventType.RUN_FINISHED:
      case EventType.RUN_ERROR:
      case EventType.MESSAGES_SNAPSHOT:
        for (const owner of open.keys()) close(owner);
        return;
      case EventType.RAW:
      case EventType.ACTIVITY_SNAPSHOT:
      case EventType.ACTIVITY_DELTA:
      case EventType.REASONING_ENCRYPTED_VALUE:
      case EventType.SUBAGENT_STARTED:
        return;
      default:
        // Clients discard the types that they do not know, so those end nothing.
        if (Object.hasOwn(EventType, event.type)) close(event.subagentRunId ?? undefined);
    }
  }

  function continued(chunk: Chunk, id: string | undefined): Stream | undefined {
    const owner = chunk.subagentRunId ?? undefined;
    const fits = (stream: Stream): boolean =>
      stream.type === chunk.type && (id === undefined || stream.id === id);
    const own = open.get(owner);
    if (own && fits(own)) return own;
    if (id === undefined && owner !== undefined) return undefined;

    const [other, rival] = [...open.values()].filter(fits);
    if (rival) refuse(chunk, "has no id or subagentRunId, and several streams are open");
    if (other && owner !== undefined) refuse(chunk, "continues another subagent's stream");
    return other;
  }

  function expand(chunk: Chunk, id: string | undefined): void {
    const { metadata } = chunk;
    let stream = continued(chunk, id);
    let hasContent = chunk.delta != null || chunk.rawEvent != null;
    if (stream) {
      if (contradicts(chunk, stream.first)) refuse(chunk, "contradicts its stream's first chunk");
      hasContent ||= metadata != null;
    } else {
      if (id === undefined) refuse(chunk, "begins a stream without an id");
      stream = { type: chunk.type, id, owner: chunk.subagentRunId ?? undefined, first: chunk };
      const start = owned(startOf(chunk, id), stream.owner);
      if (metadata != null) start.metadata = metadata;
      close(stream.owner);
      open.set(stream.owner, stream);
      emit(start);
    }
    if (!hasContent) return;
    const content = owned(contentOf(stream, chunk.delta ?? ""), stream.owner);
    if (metadata != null) content.metadata = metadata;
    if (chunk.rawEvent != null) content.rawEvent = chunk.rawEvent;
    emit(content);
  }

  return (event) => {
    switch (event.type) {
      case EventType.TEXT_MESSAGE_CHUNK:
      case EventType.REASONING_MESSAGE_CHUNK:
        return expand(event, event.messageId ?? undefined);
      case EventType.TOOL_CALL_CHUNK:
        return expand(event, event.toolCallId ?? undefined);
      default:
        if (open.size > 0) closeBefore(event);
        emit(event);
    }
  };
}

function startOf(chunk: Chunk, id: string): AGUIEvent {
  switch (chunk.type) {
    case EventType.TEXT_MESSAGE_CHUNK:
      return {
        type: EventType.TEXT_MESSAGE_START,
        messageId: id,
        role: chunk.role ?? "assistant",
        ...(chunk.name != null && { name: chunk.name }),
      };
    case EventType.REASONING_MESSAGE_CHUNK:
      return { type: EventType.REASONING_MESSAGE_START, messageId: id, role: "reasoning" };
    case EventType.TOOL_CALL_CHUNK:
      return {
        type: EventType.TOOL_CALL_START,
        toolCallId: id,
        toolCallName: chunk.toolCallName ?? refuse(chunk, "begins a call without a toolCallName"),
        ...(chunk.parentMessageId != null && { parentMessageId: chunk.parentMessageId }),
      };
  }
}

function contentOf({ type, id }: Stream, delta: string): AGUIEvent {
  switch (type) {
    case EventType.TEXT_MESSAGE_CHUNK:
      return { type: EventType.TEXT_MESSAGE_CONTENT, messageId: id, delta };
    case EventType.REASONING_MESSAGE_CHUNK:
      return { type: EventType.REASONING_MESSAGE_CONTENT, messageId: id, delta };
    case EventType.TOOL_CALL_CHUNK:
      return { type: EventType.TOOL_CALL_ARGS, toolCallId: id, delta };
  }
}

function endOf({ type, id }: Stream): AGUIEvent {
  switch (type) {
    case EventType.TEXT_MESSAGE_CHUNK:
      return { type: EventType.TEXT_MESSAGE_END, messageId: id };
    case EventType.REASONING_MESSAGE_CHUNK:
      return { type: EventType.REASONING_MESSAGE_END, messageId: id };
    case EventType.TOOL_CALL_CHUNK:
      return { type: EventType.TOOL_CALL_END, toolCallId: id };
  }
}

function owned(event: AGUIEvent, owner: Owner): AGUIEvent {
  return owner === undefined ? event : Object.assign(event, { subagentRunId: owner });
}

function contradicts(chunk: Chunk, first: Chunk): boolean {
  if (chunk.type === EventType.TEXT_MESSAGE_CHUNK && first.type === chunk.type) {
    return differs(chunk.role, first.role ?? "assistant") || differs(chunk.name, first.name);
  }
  if (chunk.type === EventType.TOOL_CALL_CHUNK && first.type === chunk.type) {
    return (
      differs(chunk.toolCallName, first.toolCallName) ||
      differs(chunk.parentMessageId, first.parentMessageId)
    );
  }
  return false;
}

function differs(repeated: string | undefined, original: string | undefined): boolean {
  return repeated != null && repeated !== original;
}

function refuse(chunk: Chunk, fault: string): never {
  throw new SurfaceError("agent_failed", `The agent sent a ${chunk.type} that ${fault}.`);
}
