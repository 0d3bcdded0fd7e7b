// What the agent emits, for Surfacekit and its peer alike.
import { type AGUIEvent, EventType, type Message, type RunAgentInput } from "@ag-ui/core";
import { prose } from "../calls/work.ts";

export const PRIVATE_TOOL = "lookup_customer";
export const MARKER = "private-marker";

/** Sent as `forwardedProps`. */
export interface Script {
  /** Each is one private call and one assistant message. */
  bursts: number;
  /** Text deltas in each message. With 94, a burst has 100 events. */
  deltas: number;
  /** Adds snapshots of state and messages to each burst, as LangGraph does, of this many turns. */
  snapshotTurns?: number;
}

const ARGS = JSON.stringify({ customer: MARKER });
const RESULT = JSON.stringify({ record: MARKER, note: prose(150) });
const WORDS = prose(600).split(/(?= )/);

export function* burstsOf({
  threadId,
  runId,
  forwardedProps,
}: RunAgentInput): Generator<AGUIEvent[]> {
  const script = forwardedProps as Script;
  const snapshots = script.snapshotTurns ? snapshotsOf(script.snapshotTurns) : [];
  yield [{ type: EventType.RUN_STARTED, threadId, runId }];
  for (let burst = 0; burst < script.bursts; burst++) {
    yield exchangeOf(`${runId}-${burst}`, script.deltas).concat(snapshots);
  }
  yield [{ type: EventType.RUN_FINISHED, threadId, runId }];
}

export function eventCount({ bursts, deltas, snapshotTurns }: Script): number {
  return 2 + bursts * (deltas + (snapshotTurns ? 8 : 6));
}

function exchangeOf(id: string, deltas: number): AGUIEvent[] {
  const toolCallId = `call-${id}`;
  const messageId = `answer-${id}`;
  const events: AGUIEvent[] = [
    { type: EventType.TOOL_CALL_START, toolCallId, toolCallName: PRIVATE_TOOL },
    { type: EventType.TOOL_CALL_ARGS, toolCallId, delta: ARGS },
    { type: EventType.TOOL_CALL_END, toolCallId },
    { type: EventType.TOOL_CALL_RESULT, toolCallId, messageId: `result-${id}`, content: RESULT },
    { type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" },
  ];
  for (let at = 0; at < deltas; at++) {
    const delta = WORDS[at % WORDS.length] ?? " ";
    events.push({ type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta });
  }
  events.push({ type: EventType.TEXT_MESSAGE_END, messageId });
  return events;
}

function snapshotsOf(turns: number): AGUIEvent[] {
  const messages = Array.from({ length: turns }, (_, turn): Message[] => {
    const call = { name: PRIVATE_TOOL, arguments: ARGS };
    const toolCallId = `old-call-${turn}`;
    const toolCalls = [{ id: toolCallId, type: "function" as const, function: call }];
    return [
      { id: `old-question-${turn}`, role: "user", content: prose(100) },
      { id: `old-request-${turn}`, role: "assistant", toolCalls },
      { id: `old-result-${turn}`, role: "tool", toolCallId, content: RESULT },
      { id: `old-answer-${turn}`, role: "assistant", content: prose(400) },
    ];
  }).flat();
  const types: Record<string, string> = { user: "human", assistant: "ai", tool: "tool" };
  const transcript = messages.map(({ id, role, content }) => ({ id, type: types[role], content }));
  return [
    { type: EventType.STATE_SNAPSHOT, snapshot: { messages: transcript, draft: prose(1000) } },
    { type: EventType.MESSAGES_SNAPSHOT, messages },
  ];
}
