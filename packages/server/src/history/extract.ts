import type { AssistantMessage, Message } from "@ag-ui/core";
import { callsOf } from "../runs/map-calls.ts";
import { type Anchor, anchorOf, type Gap, isAnchor, keyOf, type Part } from "./format.ts";
import type { Recording } from "./recorder.ts";
import { type Turn, turnsOf } from "./turns.ts";

/** Fields of a visible message that the client may not have been given. */
const FIELDS = ["name", "metadata", "encryptedValue"] as const;

/**
 * What the agent has and the client lacks, oldest first, by the keys that it is stored under. A
 * place where nothing is hidden is there too, as `undefined`, so that nothing stale stays in it.
 */
export function extract(recording: Recording): Map<string, Gap | Part | undefined> {
  const { whole, visible, sent, broken } = recording;
  const shown = new Map(visible.map((message) => [message.id, message]));
  const had = broken ? new Set(sent.map(({ id }) => id)) : undefined;
  const isSure = (message: Message): boolean => had?.has(message.id) ?? true;
  const anchor = (message: Message | undefined): Anchor =>
    message && isSure(message) ? anchorOf(message) : null;

  const found = new Map<string, Gap | Part | undefined>();
  let previous: Message | undefined;
  let behind: string | null = null;
  let stretches: Gap["stretches"] = [];

  function closeGap(next: Message | undefined): void {
    // What precedes a user's message belongs to the turn before, whatever becomes of that message.
    const before = next?.role === "assistant" ? next : undefined;
    const after = previous?.id ?? null;
    const last = next ? undefined : visible.at(-1)?.id;
    const gap =
      stretches.length > 0
        ? { after: anchor(previous), before: anchor(before), stretches, last }
        : undefined;
    found.set(keyOf("gap", after, before?.id ?? null), gap);
    // The message that follows may never have arrived.
    if (gap && before && !isSure(before)) {
      found.set(keyOf("gap", after, null), { ...gap, last: sent.at(-1)?.id });
    }
    if (gap) stretches = [];
  }

  for (const turn of turnsOf(whole)) {
    const { message, results } = turn;
    const copy = shown.get(message.id);
    if (!copy) {
      const stretch = stretches.at(-1);
      if (stretch?.[0] === behind) stretch[1].push(message, ...results);
      else stretches.push([behind, [message, ...results]]);
      continue;
    }
    behind = message.id;
    if (!isAnchor(message)) continue;
    closeGap(copy);
    if (message.role === "assistant" && copy.role === "assistant") {
      const hidden = hiddenPart(turn, message, copy, shown);
      found.set(
        keyOf("part", message.id),
        hidden && {
          anchor: anchor(copy),
          previous: previous ? [previous.id, anchor(previous)] : null,
          ...hidden,
        },
      );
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
  // One message can hold a private and a public call of the same id, when an agent reuses both.
  const seen = Map.groupBy(callsOf(copy), ({ id }) => id);
  const all = [...callsOf(message).entries()];
  const isSame = (id: string, args: string): boolean =>
    all.length <= seen.size ||
    seen.get(id)?.some((call) => call.function.arguments === args) === true;
  const counts = Map.groupBy(all, ([, { id }]) => id);
  const calls = all.filter(
    ([, { id, function: tool }]) =>
      !seen.has(id) || (counts.get(id)?.length !== 1 && !isSame(id, tool.arguments)),
  );
  const results = [...turn.results.entries()].filter(([, { id }]) => !shown.has(id));
  const differing = FIELDS.filter(
    (key) =>
      message[key] !== copy[key] && JSON.stringify(message[key]) !== JSON.stringify(copy[key]),
  );
  const fields: Part["fields"] = Object.fromEntries(differing.map((key) => [key, message[key]]));
  if (message.content === "" && copy.content === undefined) fields.content = "";
  const isEmpty = calls.length + results.length + Object.keys(fields).length === 0;
  return isEmpty ? undefined : { calls, results, fields };
}
