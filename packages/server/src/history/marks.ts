import type { Message, ToolCall } from "@ag-ui/core";
import { callsOf } from "../messages.ts";
import { randomId } from "../random-id.ts";

/** Parts an id from what makes it unique. No provider's id has one. */
const MARK = "\u0000";

function unmarked(id: string): string {
  const end = id.indexOf(MARK);
  return end === -1 ? id : id.slice(0, end);
}

/**
 * Models repeat ids such as `call_1`, and a transcript takes a new call for an old one with its id.
 * So while it is in a transcript, each private call has a mark that makes its id unique.
 */
export class Marks {
  /** What stands for the latest call with each id. */
  readonly #latest = new Map<string, string>();
  /** The ids of this turn's private calls without a result, which a resumed run sends again. */
  readonly #open = new Set<string>();
  #count = 0;

  of(id: string): string {
    return this.#latest.get(id) ?? id;
  }

  has(id: string): boolean {
    return this.#latest.has(id);
  }

  isOpen(id: string): boolean {
    return this.#open.has(id);
  }

  begin(id: string, hidden: boolean): void {
    if (hidden && this.#open.has(id)) return;
    this.#latest.set(id, hidden ? id + MARK + this.#count++ : id);
    if (hidden) this.#open.add(id);
    else this.#open.delete(id);
  }

  answer(id: string): void {
    this.#open.delete(id);
  }

  /** Marks a whole list of messages, in place of all that was marked before. */
  apply(
    messages: readonly Message[],
    hides: (call: ToolCall, holder: Message) => boolean,
  ): Message[] {
    this.#latest.clear();
    this.#open.clear();
    return messages.map((message) => {
      if (message.role === "user") this.#open.clear();
      if (message.role === "tool") {
        this.answer(message.toolCallId);
        return { ...message, toolCallId: this.of(message.toolCallId) };
      }
      if (message.role !== "assistant" || !message.toolCalls) return message;
      const toolCalls = message.toolCalls.map((call) => {
        this.answer(call.id);
        this.begin(call.id, hides(call, message));
        return { ...call, id: this.of(call.id) };
      });
      return { ...message, toolCalls };
    });
  }

  /** Marks messages that come before all that is marked already. */
  applyBefore(messages: readonly Message[], hides: (call: ToolCall) => boolean): Message[] {
    const [latest, open] = [[...this.#latest], [...this.#open]];
    const marked = this.apply(messages, hides);
    for (const [id, mark] of latest) this.#latest.set(id, mark);
    this.#open.clear();
    for (const id of open) this.#open.add(id);
    return marked;
  }
}

/** The messages with the agent's own ids. It changes them, so they must be a transcript's copies. */
export function removeMarks(messages: Message[]): Message[] {
  const uses = new Map<string, number>();
  for (const { id } of messages) uses.set(id, (uses.get(id) ?? 0) + 1);
  for (const message of messages) {
    if (message.role === "tool") message.toolCallId = unmarked(message.toolCallId);
    const calls = callsOf(message);
    // A call with no parent names its message, and an id that repeats must not make two of those one.
    const isTwin = uses.get(message.id) !== 1 && calls[0]?.id.startsWith(message.id + MARK);
    if (isTwin || message.id.includes(MARK)) message.id = randomId();
    for (const call of calls) call.id = unmarked(call.id);
  }
  return messages;
}
