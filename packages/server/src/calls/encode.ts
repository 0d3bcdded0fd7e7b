import { SurfaceError } from "@surfacekit/core";
import { type Limits, overLimit } from "../settings.ts";
import { isLonger } from "../utf8.ts";

/** Encodes what a call carries, within the limits. `what` starts the error's sentence. */
export function encodeWithin(limits: Limits, what: string, value: unknown): string {
  let text: string | undefined;
  try {
    text = JSON.stringify(value);
  } catch (cause) {
    if (cause instanceof RangeError) throw overLimit(`${what}' nesting`, limits, "jsonDepth");
    const reason = cause instanceof Error ? cause.message : String(cause);
    throw new SurfaceError("invalid_arguments", `${what} are not JSON: ${reason}`, { cause });
  }
  if (text === undefined) throw new SurfaceError("invalid_arguments", `${what} are not JSON.`);
  if (isLonger(text, limits.argumentBytes)) {
    throw overLimit(`${what}' size in bytes`, limits, "argumentBytes");
  }
  if (text.length > 2 * limits.jsonDepth && isDeeper(value, limits.jsonDepth)) {
    throw overLimit(`${what}' nesting`, limits, "jsonDepth");
  }
  return text;
}

function isDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (depth === 0) return true;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  return children.some((child) => isDeeper(child, depth - 1));
}
