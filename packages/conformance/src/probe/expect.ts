/** A JSON object from a server, of which nothing is known yet. */
export type Fields = Record<string, unknown>;

/** The server broke a rule. */
export class Violation extends Error {}

export function expectThat(condition: unknown, complaint: string): asserts condition {
  if (!condition) throw new Violation(complaint);
}

/** Compares as JSON, in any order of keys. */
export function expectEqual(what: string, actual: unknown, expected: unknown): void {
  if (canonical(actual) === canonical(expected)) return;
  throw new Violation(`${what}: expected ${quote(expected)}, got ${quote(actual)}.`);
}

/** Compares only the fields that `expected` has, since a server may add its own. */
export function expectFields(what: string, actual: unknown, expected: Fields): void {
  const fields = fieldsOf(actual);
  const picked = Object.fromEntries(Object.keys(expected).map((key) => [key, fields[key]]));
  expectEqual(what, picked, expected);
}

/** Compares lists of strings, in any order. */
export function expectMembers(what: string, actual: unknown, expected: string[]): void {
  const sorted = Array.isArray(actual) ? (actual as string[]).toSorted() : actual;
  expectEqual(what, sorted, expected.toSorted());
}

export function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

export function listOf(value: unknown): Fields[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [];
}

/** The value of a JSON text, or nothing. */
export function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A server's value, short and with nothing that a terminal would act on. */
export function quote(value: unknown): string {
  const text = (JSON.stringify(value) ?? "nothing").replaceAll(/\p{Cc}/gu, "?");
  return text.length > 240 ? `${text.slice(0, 240)}…` : text;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function canonical(value: unknown): string | undefined {
  return JSON.stringify(value, (_key, child: unknown) =>
    isFields(child)
      ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1)))
      : child,
  );
}
