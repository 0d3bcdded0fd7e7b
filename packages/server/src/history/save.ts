import type { HistoryStore, Retention, ThreadRef } from "../store/history.ts";
import { byteLength } from "../utf8.ts";

/**
 * Saves a thread that has outgrown its limit, by keeping only what fits: the last of `wanted`
 * first, and what other branches of the conversation stored not at all.
 */
export async function saveWithin(
  store: HistoryStore,
  thread: ThreadRef,
  retention: Retention,
  stored: ReadonlyMap<string, string>,
  wanted: ReadonlyMap<string, string | null>,
): Promise<void> {
  const entries = [...wanted]
    .reverse()
    .flatMap(([key, value]) =>
      value === null ? [] : { key, value, bytes: byteLength(key + value) },
    );
  // The store may have a lower limit of its own, and concurrent runs take room too.
  for (let budget = retention.maxBytes * 0.9; budget >= 1; budget /= 2) {
    const changes = new Map<string, string | null>([...stored.keys()].map((key) => [key, null]));
    let room = budget;
    for (const { key, value, bytes } of entries) {
      if (bytes > room) continue;
      room -= bytes;
      if (stored.get(key) === value) changes.delete(key);
      else changes.set(key, value);
    }
    if (await store.save(thread, changes, retention)) return;
  }
}
