import type { Message, MessagesSnapshotEvent } from "@ag-ui/core";
import { withResultsInPlace } from "./result-order.ts";

/**
 * The messages after a snapshot. Those that it repeats keep their place. Those that it omits go,
 * except reasoning and activities, which many agents leave out of their snapshots.
 */
export function mergeSnapshot(held: readonly Message[], event: MessagesSnapshotEvent): Message[] {
  const incoming = new Map(event.messages.map((message) => [message.id, message]));
  const hasReasoning = event.messages.some(({ role }) => role === "reasoning");
  const coversActivity = activityScope(event);

  const merged = held.flatMap((message) => {
    const survives =
      message.role === "activity"
        ? !coversActivity(message.activityType)
        : message.role === "reasoning" && !hasReasoning;
    return incoming.get(message.id) ?? (survives ? message : []);
  });
  const placed = new Set(merged.map(({ id }) => id));
  const added = event.messages.filter(({ id }) => !placed.has(id));
  return withResultsInPlace([...merged, ...added].map((message) => ({ ...message })));
}

/** Whether a snapshot speaks for a type of activity. It may say so itself, `null` meaning all. */
function activityScope({ metadata, messages }: MessagesSnapshotEvent): (type: string) => boolean {
  const declared: unknown = metadata?.["@ag-ui/client"]?.authoritativeActivityTypes;
  if (Array.isArray(declared)) return (type) => declared.includes(type);
  const all =
    declared === null ||
    (declared === undefined && messages.some(({ role }) => role === "activity"));
  return () => all;
}
