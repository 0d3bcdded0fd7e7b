import { MAX_CALLS } from "./scripts.ts";

/** Redis does nothing else during a step, so none should be long. */
const MAX_CHARACTERS = 4 * 1024 * 1024;

/** Splits items into the batches for single steps, each with its items' values in a row. */
export function* batches<T>(
  items: readonly T[],
  valuesOf: (item: T) => string[],
): Generator<{ items: T[]; values: string[] }> {
  let batch = { items: [] as T[], values: [] as string[] };
  let characters = 0;
  for (const item of items) {
    batch.items.push(item);
    for (const value of valuesOf(item)) {
      batch.values.push(value);
      characters += value.length;
    }
    if (batch.items.length < MAX_CALLS && characters < MAX_CHARACTERS) continue;
    yield batch;
    batch = { items: [], values: [] };
    characters = 0;
  }
  if (batch.items.length > 0) yield batch;
}
