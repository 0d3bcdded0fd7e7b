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

/**
 * Whether `test` holds for a value, or for a key or value anywhere inside it. Frameworks put JSON in
 * strings, so those are opened too.
 */
export function someWithin(value: unknown, test: (part: unknown) => boolean): boolean {
  const seen = new Set<object>();
  const parts = [value];
  while (parts.length > 0) {
    const part = parts.pop();
    if (test(part)) return true;
    if (typeof part === "string") {
      if (/^\s*[[{]/.test(part)) parts.push(parseJson(part));
    } else if (typeof part === "object" && part !== null && !seen.has(part)) {
      seen.add(part);
      if (Array.isArray(part)) for (const item of part) parts.push(item);
      else for (const entry of Object.entries(part)) parts.push(entry[0], entry[1]);
    }
  }
  return false;
}
