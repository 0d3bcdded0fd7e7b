/** Parses JSON, or returns nothing. The value is only as much a `T` as its sender is honest. */
export function parseJson<T>(text: string): T | undefined {
  try {
    return JSON.parse(text) as T;
  } catch {
    return undefined;
  }
}

/** A message for anything that can be thrown. */
export function describe(thrown: unknown): string {
  try {
    const { message, code } = Object(thrown) as { message?: string; code?: string };
    return String(message || code || thrown) || "unknown error";
  } catch {
    return "unknown error";
  }
}

/** 128 random bits. `crypto.randomUUID` is missing on plain-HTTP pages. */
export function randomId(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}
