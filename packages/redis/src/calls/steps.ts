/** Lua cannot pass many thousands of arguments to a command. */
const MAX_ITEMS = 1000;
/** Redis does nothing else during a step, so none should be long. */
const MAX_CHARACTERS = 4 * 1024 * 1024;

interface Step<T> {
  readonly items: T[];
  /** Its items' values, in a row. */
  readonly values: string[];
}

/** Divides items among as few steps as will take them. */
export function* steps<T>(items: Iterable<T>, valuesOf: (item: T) => string[]): Generator<Step<T>> {
  let step: Step<T> = { items: [], values: [] };
  let characters = 0;
  for (const item of items) {
    step.items.push(item);
    for (const value of valuesOf(item)) {
      step.values.push(value);
      characters += value.length;
    }
    if (step.items.length < MAX_ITEMS && characters < MAX_CHARACTERS) continue;
    yield step;
    step = { items: [], values: [] };
    characters = 0;
  }
  if (step.items.length > 0) yield step;
}
