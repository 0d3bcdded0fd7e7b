import type { Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { callsOf } from "../runs/map-calls.ts";
import { type Entries, fits, type Gap, isAnchor, keyOf } from "./format.ts";
import { type Turn, turnsOf } from "./turns.ts";

/** Reads a stored entry, if there is one. */
export type Read = <Kind extends keyof Entries>(
  kind: Kind,
  key: string,
) => Entries[Kind] | undefined;

export interface Restoration {
  messages: Message[];
  /** The messages and calls that were put back. */
  restored: Set<Message | ToolCall>;
  /** Where they were stored. */
  keys: string[];
}

/**
 * Puts hidden messages and calls back into a client's history, each only where the visible messages
 * around it are still there and unedited.
 */
export function restore(visible: readonly Message[], read: Read, resumes: boolean): Restoration {
  const restoration: Restoration = { messages: [], restored: new Set(), keys: [] };
  const { messages, restored, keys } = restoration;
  const held = new Set(visible.map(({ id }) => id));
  let previous: Message | undefined;
  /** The turns since the last anchor, that one first. */
  let turns: Turn[] = [];

  function putBack(hidden: Message[]): void {
    // A client has these already if it has since had a run under a wider policy.
    for (const message of hidden.filter(({ id }) => !held.has(id))) {
      messages.push(message);
      for (const part of [message, ...callsOf(message)]) restored.add(part);
    }
  }

  function gapBefore(next: Message | undefined): Gap | undefined {
    const key = keyOf("gap", previous?.id ?? null, next?.role === "assistant" ? next.id : null);
    const gap = read("gap", key);
    if (!gap || !fits(gap.after, previous) || !fits(gap.before, next)) return undefined;
    // With nothing new at the end, the client is asking for that run to be made again.
    const last = visible.at(-1);
    if (!next && !resumes && (last?.role !== "tool" || last.id === gap.last)) return undefined;
    keys.push(key);
    return gap;
  }

  function flush(next: Message | undefined): void {
    const stretches = gapBefore(next)?.stretches ?? [];
    const places = new Map(
      stretches.length > 0 ? turns.map(({ message }, at) => [message.id, at + 1]) : [],
    );
    let written = 0;
    const writeUpTo = (end: number): void => {
      for (const { message, results } of turns.slice(written, end)) {
        messages.push(message);
        for (const result of results) messages.push(result);
      }
      written = Math.max(written, end);
    };
    for (const [behind, hidden] of stretches) {
      writeUpTo(places.get(behind ?? "") ?? (previous ? 1 : 0));
      putBack(hidden);
    }
    writeUpTo(turns.length);
    turns = [];
  }

  function completed({ message, results }: Turn): Turn | undefined {
    if (message.role !== "assistant") return undefined;
    const key = keyOf("part", message.id);
    const part = read("part", key);
    if (!part || !fits(part.anchor, message)) return undefined;
    if (part.previous?.[0] === previous?.id && !fits(part.previous?.[1] ?? null, previous))
      return undefined;
    keys.push(key);

    const own = callsOf(message);
    const identity = ({ id, function: tool }: ToolCall): string => `${id}\n${tool.name}`;
    const has = new Set(own.map(identity));
    const toolCalls = merged(
      own,
      part.calls.filter(([, call]) => !has.has(identity(call))),
    );
    const ids = new Set(toolCalls.map(({ id }) => id));
    const missing = part.results.filter(
      ([, { id, toolCallId }]) => !held.has(id) && ids.has(toolCallId),
    );
    return {
      message: { ...message, ...part.fields, ...(toolCalls.length > 0 && { toolCalls }) },
      results: merged(results, missing),
    };
  }

  function merged<Item extends ToolCall | ToolMessage>(
    own: Item[],
    hidden: [number, Item][],
  ): Item[] {
    const all: Item[] = [];
    let taken = 0;
    for (const [place, item] of hidden) {
      for (const next of own.slice(taken, taken + Math.max(place - all.length, 0))) {
        all.push(next);
        taken++;
      }
      all.push(item);
      restored.add(item);
    }
    return all.concat(own.slice(taken));
  }

  for (const turn of turnsOf(visible)) {
    if (isAnchor(turn.message)) {
      flush(turn.message);
      turns.push(completed(turn) ?? turn);
      previous = turn.message;
    } else turns.push(turn);
  }
  flush(undefined);
  return restoration;
}
