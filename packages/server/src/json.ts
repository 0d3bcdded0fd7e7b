import type { Json } from "@surfacekit/core";

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The value of one whole JSON document, and `undefined` for any other text. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A call's arguments, of which blank ones mean `{}`. Nothing, if they are not JSON. */
export function parseArguments(text: string | undefined): Json | undefined {
  return text?.trim() ? (parseJson(text) as Json | undefined) : {};
}

/**
 * Whether `test` holds for a value or for any value inside it, each with the key that it is under.
 * Frameworks put JSON in strings, so those are opened too.
 */
export function someWithin(value: unknown, test: (part: unknown, key: string) => boolean): boolean {
  const seen = new Set<object>();
  const parts: [string, unknown][] = [["", value]];
  for (let next = parts.pop(); next; next = parts.pop()) {
    const [key, part] = next;
    if (test(part, key)) return true;
    if (typeof part === "string") {
      if (/^\s*(?:\{\s*"|\[\s*["[{])/.test(part)) parts.push([key, parseJson(part)]);
    } else if (typeof part === "object" && part !== null && !seen.has(part)) {
      seen.add(part);
      if (Array.isArray(part)) for (const item of part) parts.push([key, item]);
      else for (const entry of Object.entries(part)) parts.push(entry);
    }
  }
  return false;
}

/** A copy with only the entries that `keep` accepts, or the object itself if that is all of them. */
export function keeping<T extends object>(
  object: T,
  keep: (key: string, value: unknown) => boolean,
): T {
  for (const key in object) {
    if (keep(key, object[key])) continue;
    return Object.fromEntries(Object.entries(object).filter((entry) => keep(...entry))) as T;
  }
  return object;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Many languages write an absent field as `null`. */
export function withoutNulls(value: unknown): unknown {
  return isRecord(value) ? keeping(value, (_, field) => field !== null) : value;
}

/** A replacer for `JSON.stringify`, under which the order of keys makes no difference. */
export function sortKeys(_key: string, value: unknown): unknown {
  if (!isRecord(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
