import type { AssistantMessage, Message, ToolCall } from "@ag-ui/core";
import { isSame } from "../json.ts";
import { callsOf } from "../messages.ts";
import { type Anchor, anchorOf, type Gap, isAnchor, keyOf, type Part } from "./format.ts";
import type { Recording } from "./recorder.ts";
import { type Turn, turnsOf } from "./turns.ts";

/** Fields of a visible message that the client may not have been given. */
const FIELDS = ["name", "metadata", "encryptedValue"] as const;

/**
 * What the agent has and the client lacks, oldest first, by the keys that it is stored under. A new
 * place where nothing is hidden is there as `undefined`, so that it inherits nothing from an
 * earlier try with the same ids.
 */
export function extract(recording: Recording): Map<string, Gap | Part | undefined> {
  const { whole, visible, sent, broken } = recording;
  const shown = new Map(visible.map((message) => [message.id, message]));
  const had = new Set(sent.map(({ id }) => id));
  const isNew = (message: Message | undefined): boolean => !message || !had.has(message.id);
  const anchor = (message: Message | undefined): Anchor =>
    !message || (broken && isNew(message)) ? null : anchorOf(message);

  const found = new Map<string, Gap | Part | undefined>();
  let previous: Message | undefined;
  let behind: string | null = null;
  let stretches: Gap["stretches"] = [];

  function closeGap(next: Message | undefined): void {
    if (stretches.length === 0 && !isNew(next)) return;
    // What precedes a user's message belongs to the turn before, whatever becomes of that message.
    const before = next?.role === "assistant" ? next : undefined;
    const key = keyOf("gap", previous?.id ?? null, before?.id ?? null);
    if (stretches.length === 0) return void found.set(key, undefined);

    const last = next ? undefined : visible.at(-1)?.id;
    const gap = { after: anchor(previous), before: anchor(before), stretches, last };
    found.set(key, gap);
    // The message that follows may never have arrived.
    if (before && gap.before === null) {
      found.set(keyOf("gap", previous?.id ?? null, null), { ...gap, last: sent.at(-1)?.id });
    }
    stretches = [];
  }

  for (const turn of turnsOf(whole)) {
    const { message, results } = turn;
    const copy = shown.get(message.id);
    if (!copy) {
      if (stretches.at(-1)?.[0] !== behind) stretches.push([behind, []]);
      for (const hidden of [message, ...results]) stretches.at(-1)?.[1].push(hidden);
      continue;
    }
    behind = message.id;
    if (!isAnchor(message)) continue;
    closeGap(copy);
    if (message.role === "assistant" && copy.role === "assistant") {
      const hidden = hiddenPart(turn, message, copy, shown);
      const part: Part | undefined = hidden && {
        anchor: anchor(copy),
        previous: previous ? [previous.id, anchor(previous)] : null,
        ...hidden,
      };
      if (part || isNew(copy)) found.set(keyOf("part", message.id), part);
    }
    previous = copy;
  }
  closeGap(undefined);
  return found;
}

function hiddenPart(
  turn: Turn,
  message: AssistantMessage,
  copy: AssistantMessage,
  shown: ReadonlyMap<string, Message>,
): Pick<Part, "calls" | "results" | "fields"> | undefined {
  const calls = hiddenCalls(callsOf(message), callsOf(copy));
  const results = [...turn.results.entries()].filter(([, { id }]) => !shown.has(id));
  const differing = FIELDS.filter((key) => !isSame(message[key], copy[key]));
  const lostEmptyText = message.content === "" && copy.content === undefined;
  if (calls.length + results.length + differing.length === 0 && !lostEmptyText) return undefined;
  const fields: Part["fields"] = Object.fromEntries(differing.map((key) => [key, message[key]]));
  return { calls, results, fields: lostEmptyText ? { ...fields, content: "" } : fields };
}

function hiddenCalls(all: ToolCall[], shown: ToolCall[]): [number, ToolCall][] {
  if (all.length === 0) return [];
  const copies = new Map(shown.map((call) => [call.id, call]));
  const uses = Map.groupBy(all, ({ id }) => id);
  // An agent that reuses a parent and an id can put a private and a public call under both.
  const isShown = ({ id, function: { arguments: args } }: ToolCall): boolean =>
    copies.has(id) && (uses.get(id)?.length === 1 || copies.get(id)?.function.arguments === args);
  return [...all.entries()].filter(([, call]) => !isShown(call));
}
