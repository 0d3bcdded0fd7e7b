import type { Message, ToolMessage } from "@ag-ui/core";

/** A message, with the results, activities and reasoning that follow it. */
interface Turn {
  index: number;
  messages: Message[];
  /** Its results that stood elsewhere. */
  regained: Stray[];
}

interface Stray {
  result: ToolMessage;
  turn: Turn;
  position: number;
}

/** The history that `@ag-ui/client` sends with its next run, when it holds these messages. */
export function toInputMessages(messages: readonly Message[]): Message[] {
  return withResultsInPlace(messages.filter((message) => message.role !== "activity"));
}

/** Moves each result that is apart from its call to that call's turn, as providers require. */
export function withResultsInPlace(messages: readonly Message[]): Message[] {
  let turn: Turn = { index: 0, messages: [], regained: [] };
  const turns = [turn];
  const calls = new Map<string, { count: number; waiting: Turn[] }>();
  const late: Stray[] = [];
  const early: Stray[] = [];

  for (const [position, message] of messages.entries()) {
    if (message.role === "tool") {
      const waiting = calls.get(message.toolCallId)?.waiting;
      if (waiting?.at(-1) === turn) waiting.pop();
      else (waiting ? late : early).push({ result: message, turn, position });
    } else if (!isAside(message)) {
      turn = { index: turns.length, messages: [], regained: [] };
      turns.push(turn);
      for (const { id } of (message.role === "assistant" && message.toolCalls) || []) {
        const call = calls.get(id) ?? { count: 0, waiting: [] };
        call.count++;
        call.waiting.push(turn);
        calls.set(id, call);
      }
    }
    turn.messages.push(message);
  }

  const moved = new Set<Message>();
  function regain(stray: Stray, home: Turn | undefined): void {
    if (!home) return;
    home.regained.push(stray);
    moved.add(stray.result);
  }
  // Before its call, a result is recognised only when no other call has the same id.
  const unique = early.filter(({ result }) => calls.get(result.toolCallId)?.count === 1);
  for (const stray of late.toReversed()) {
    const waiting = calls.get(stray.result.toolCallId)?.waiting ?? [];
    while ((waiting.at(-1)?.index ?? 0) > stray.turn.index) waiting.pop();
    regain(stray, waiting.pop());
  }
  for (const stray of unique) regain(stray, calls.get(stray.result.toolCallId)?.waiting.pop());

  return moved.size === 0 ? [...messages] : turns.flatMap((each) => rebuild(each, moved));
}

function rebuild({ messages, regained }: Turn, moved: Set<Message>): Message[] {
  const kept = messages.filter((message) => !moved.has(message));
  const results = regained.toSorted((a, b) => a.position - b.position).map(({ result }) => result);
  // Reasoning at the end of a turn belongs to the next message, so results go before it.
  const last = kept.findLastIndex((message) => !isAside(message));
  const reasoning = kept.findIndex((message, at) => at > last && message.role === "reasoning");
  return kept.toSpliced(reasoning === -1 ? kept.length : reasoning, 0, ...results);
}

function isAside({ role }: Message): boolean {
  return role === "activity" || role === "reasoning";
}
