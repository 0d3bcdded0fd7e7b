import { type AGUIEvent, EventType, type Message, type Metadata, type ToolCall } from "@ag-ui/core";
import { isSame, keeping } from "../../json.ts";
import { callsOf } from "../../messages.ts";
import type { Channel } from "../events.ts";
import type { Rules } from "../policy.ts";

/** As much of a scene as judging a field takes. */
interface Judge {
  readonly rules: Rules;
  names(value: unknown): boolean;
  note(channel: Channel, name: string): void;
}

type FieldsOf<Type> = (keyof Extract<AGUIEvent, { type: Type }>)[];
type Chunk = Extract<EventType, `${string}_CHUNK`>;

/** The fields that may pass. `rawEvent` is not among them: LangGraph puts the whole prompt there. */
const FIELDS: { [Type in Exclude<EventType, Chunk | EventType.RAW>]: FieldsOf<Type> } = {
  RUN_STARTED: ["threadId", "runId", "protocolVersion", "parentRunId", "input"],
  RUN_FINISHED: ["threadId", "runId", "result", "outcome", "usage"],
  RUN_ERROR: ["message", "code", "usage"],
  STEP_STARTED: ["stepName"],
  STEP_FINISHED: ["stepName"],
  TEXT_MESSAGE_START: ["messageId", "role", "name"],
  TEXT_MESSAGE_CONTENT: ["messageId", "delta"],
  TEXT_MESSAGE_END: ["messageId"],
  TOOL_CALL_START: ["toolCallId", "toolCallName", "parentMessageId"],
  TOOL_CALL_ARGS: ["toolCallId", "delta"],
  TOOL_CALL_END: ["toolCallId"],
  TOOL_CALL_RESULT: ["messageId", "toolCallId", "content", "role"],
  STATE_SNAPSHOT: ["snapshot"],
  STATE_DELTA: ["delta"],
  MESSAGES_SNAPSHOT: ["messages"],
  ACTIVITY_SNAPSHOT: ["messageId", "activityType", "content", "replace"],
  ACTIVITY_DELTA: ["messageId", "activityType", "patch"],
  CUSTOM: ["name", "value"],
  REASONING_START: ["messageId"],
  REASONING_MESSAGE_START: ["messageId", "role"],
  REASONING_MESSAGE_CONTENT: ["messageId", "delta"],
  REASONING_MESSAGE_END: ["messageId"],
  REASONING_END: ["messageId"],
  REASONING_ENCRYPTED_VALUE: ["subtype", "entityId", "encryptedValue"],
  SUBAGENT_STARTED: [
    "name",
    "description",
    "parentSubagentRunId",
    "parentToolCallId",
    "parentMessageId",
  ],
  SUBAGENT_FINISHED: ["result", "outcome"],
  SUBAGENT_ERROR: ["message", "code"],
};

/** Makes a test for the fields in a list. */
export function among(...fields: string[]): (key: string) => boolean {
  const known = new Set(fields);
  return (key) => known.has(key);
}

const EVENT_FIELDS = new Map(
  Object.entries(FIELDS).map(([type, own]) => [
    type,
    among("type", "timestamp", "metadata", "subagentRunId", ...own),
  ]),
);
const SHARED = ["id", "role", "content", "name", "encryptedValue", "metadata", "subagentRunId"];
const isMessageField = among(...SHARED, "activityType");
const isAssistantField = among(...SHARED, "toolCalls");
const isResultField = among(...SHARED, "toolCallId", "error");
const isCallField = among("id", "type", "function", "encryptedValue", "metadata");
const isFunctionField = among("name", "arguments");
/** Metadata that tells a client how to read the stream. */
const isProtocolKey = among("@ag-ui/client", "surfacekit");

export function publicFields<Event extends AGUIEvent>(event: Event, judge: Judge): Event {
  const known = keeping(event, EVENT_FIELDS.get(event.type) ?? among("type"));
  if (known !== event && event.rawEvent !== undefined) judge.note("raw", "rawEvent");
  return withPublicMetadata(known, judge);
}

/**
 * `sent` is the client's own copy. What the client wrote comes back as it is, or it could test
 * names by what went missing.
 */
export function publicMessage(message: Message, judge: Judge, sent: Message | undefined): Message {
  const { role } = message;
  const isField =
    role === "assistant" ? isAssistantField : role === "tool" ? isResultField : isMessageField;
  const known = keeping(message, isField);
  // Agents name a message after the tool or subagent that made it.
  const named = nameOf(known) !== nameOf(sent) && judge.names(nameOf(known));
  return withPublicMetadata(named ? keeping(known, (key) => key !== "name") : known, judge, sent);
}

function nameOf(message: Message | undefined): string | undefined {
  return message && "name" in message ? message.name : undefined;
}

export function publicCall(
  call: ToolCall,
  name: string,
  judge: Judge,
  sent: Message | undefined,
): ToolCall {
  const copy = call.metadata && sent && callsOf(sent).find(({ id }) => id === call.id);
  const known = withPublicMetadata(keeping(call, isCallField), judge, copy);
  const tool = keeping(call.function, isFunctionField);
  return tool === call.function && tool.name === name
    ? known
    : { ...known, function: { ...tool, name } };
}

/** The result of a run or a subagent is the application's, unless it names a private call. */
export function withPublicResult<Event extends { type: EventType; result?: unknown }>(
  event: Event,
  judge: Judge,
): Event {
  const { allowlist } = judge.rules;
  if (event.result === undefined) return event;
  if ((!allowlist || allowlist.result) && !judge.names(event.result)) return event;
  judge.note("result", event.type);
  return keeping(event, (key) => key !== "result");
}

function withPublicMetadata<T extends { metadata?: Metadata }>(
  holder: T,
  judge: Judge,
  sent?: { metadata?: Metadata },
): T {
  if (holder.metadata == null) return holder;
  const { allowlist } = judge.rules;
  const metadata = keeping(holder.metadata, (key, value) => {
    if (sent?.metadata && isSame(sent.metadata[key], value)) return true;
    const listed = !allowlist || isProtocolKey(key) || allowlist.metadata?.includes(key);
    if (listed && !judge.names({ [key]: value })) return true;
    judge.note("metadata", key);
    return false;
  });
  if (metadata === holder.metadata) return holder;
  const isEmpty = Object.keys(metadata).length === 0;
  return isEmpty ? keeping(holder, (key) => key !== "metadata") : { ...holder, metadata };
}
