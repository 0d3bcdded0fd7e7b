import type { AssistantMessage, Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { callsOf } from "../messages.ts";
import { type Entries, fits, type Gap, isAnchor, keyOf } from "./format.ts";
import { type Turn, turnsOf } from "./turns.ts";

/** Reads a stored entry, if there is one. */
export type Read = <Kind extends keyof Entries>(
  kind: Kind,
  key: string,
) => Entries[Kind] | undefined;

/**
 * A client's history with its hidden messages and calls put back, each only where the visible
 * messages around it are still there and unedited.
 */
export class Restoration {
  readonly messages: Message[] = [];
  /** The messages and calls that were put back. */
  readonly restored = new Set<Message | ToolCall>();
  /** Where they were stored, oldest first, each with the id of the message that it hangs on. */
  readonly keys: [key: string, anchorId: string | undefined][] = [];
  readonly #read: Read;
  /** A client has hidden messages already if it has since had a run under a wider policy. */
  readonly #held = new Set<string>();
  #previous: Message | undefined;

  constructor(visible: readonly Message[], read: Read, resumes: boolean) {
    this.#read = read;
    for (const { id } of visible) this.#held.add(id);
    /** The turns since the last anchor, that one first. */
    let turns: Turn[] = [];
    for (const turn of turnsOf(visible)) {
      const { message, results } = turn;
      if (!isAnchor(message)) {
        turns.push(turn);
        continue;
      }
      this.#write(turns, this.#gapBefore(message));
      turns = [(message.role === "assistant" && this.#completed(message, results)) || turn];
      this.#previous = message;
    }
    // With nothing new at the end, the client is asking for the last run to be made again.
    const last = visible.at(-1);
    const continues = (gap: Gap): boolean =>
      resumes || (last?.role === "tool" && last.id !== gap.last);
    this.#write(turns, this.#gapBefore(undefined, continues));
  }

  #gapBefore(next: Message | undefined, accepts?: (gap: Gap) => boolean): Gap | undefined {
    const previous = this.#previous;
    const key = keyOf("gap", previous?.id ?? null, next?.role === "assistant" ? next.id : null);
    const gap = this.#read("gap", key);
    if (!gap || !fits(gap.after, previous) || !fits(gap.before, next)) return undefined;
    if (accepts?.(gap) === false) return undefined;
    this.keys.push([key, previous?.id]);
    return gap;
  }

  #write(turns: Turn[], gap: Gap | undefined): void {
    let written = 0;
    for (const [behind, hidden] of gap?.stretches ?? []) {
      const place = turns.findIndex(({ message }) => message.id === behind) + 1;
      written = this.#writeTurns(turns, written, place || (this.#previous ? 1 : 0));
      for (const message of hidden) {
        if (this.#held.has(message.id)) continue;
        this.messages.push(message);
        this.restored.add(message);
        for (const call of callsOf(message)) this.restored.add(call);
      }
    }
    this.#writeTurns(turns, written, turns.length);
  }

  #writeTurns(turns: Turn[], from: number, to: number): number {
    for (const { message, results } of turns.slice(from, to)) {
      this.messages.push(message);
      for (const result of results) this.messages.push(result);
    }
    return Math.max(from, to);
  }

  #completed(message: AssistantMessage, results: ToolMessage[]): Turn | undefined {
    const key = keyOf("part", message.id);
    const part = this.#read("part", key);
    if (!part || !fits(part.anchor, message)) return undefined;
    // The message before may be gone, as from a window of recent ones, but not edited.
    const [previousId, anchor = null] = part.previous ?? [];
    if (previousId === this.#previous?.id && !fits(anchor, this.#previous)) return undefined;
    this.keys.push([key, message.id]);

    const own = callsOf(message);
    const has = new Set(own.map(identityOf));
    const toolCalls = this.#merged(
      own,
      part.calls.filter(([, call]) => !has.has(identityOf(call))),
    );
    const ids = new Set(toolCalls.map(({ id }) => id));
    const missing = part.results.filter(
      ([, { id, toolCallId }]) => !this.#held.has(id) && ids.has(toolCallId),
    );
    return {
      message: { ...message, ...part.fields, ...(toolCalls.length > 0 && { toolCalls }) },
      results: this.#merged(results, missing),
    };
  }

  #merged<Item extends ToolCall | ToolMessage>(own: Item[], hidden: [number, Item][]): Item[] {
    const all: Item[] = [];
    const rest = own.values();
    for (const [place, item] of hidden) {
      while (all.length < place) {
        const next = rest.next();
        if (next.done) break;
        all.push(next.value);
      }
      all.push(item);
      this.restored.add(item);
    }
    return [...all, ...rest];
  }
}

function identityOf({ id, function: { name } }: ToolCall): string {
  return `${id}\n${name}`;
}
