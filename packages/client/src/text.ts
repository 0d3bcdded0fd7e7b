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

/** A UUID, which LangGraph requires of a thread. Plain-HTTP pages lack `crypto.randomUUID`. */
export function randomId(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(36));
  const digit = (_: string, at: number): string => (Number(bytes[at]) % 16).toString(16);
  return "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".replace(/x/g, digit);
}
