import { SurfaceError } from "@surfacekit/core";
import { isRecord } from "../json.ts";
import { type Limits, overLimit } from "../settings.ts";
import type { Exchange } from "./exchange.ts";
import { ShapeGauge } from "./shape.ts";

const MEASURES = { jsonDepth: "The body's nesting", jsonValues: "The body's number of values" };
const decoder = new TextDecoder("utf-8", { fatal: true });

/** Reads a JSON body as text, whatever its content type, and stops at the first byte too many. */
export async function readText(
  exchange: Exchange,
  limits: Limits,
  limit: "manifestBytes" | "batchBytes" | "runInputBytes",
): Promise<string> {
  const tooLarge = (): SurfaceError => overLimit("The body's size in bytes", limits, limit);
  if (Number(exchange.header("content-length")) > limits[limit]) throw tooLarge();

  const shape = new ShapeGauge(limits);
  let bytes: Uint8Array | undefined;
  let size = 0;
  try {
    await exchange.readBody((chunk) => {
      if (size + chunk.length > limits[limit]) throw tooLarge();
      const passed = shape.feed(chunk);
      if (passed) throw overLimit(MEASURES[passed], limits, passed);
      bytes = bytes ? append(bytes, size, chunk) : chunk;
      size += chunk.length;
    });
  } catch (cause) {
    if (cause instanceof SurfaceError) throw cause;
    const message = "The body broke off, or something had read it before the server could.";
    throw new SurfaceError("invalid_request", message, { cause });
  }

  try {
    return decoder.decode(bytes?.subarray(0, size));
  } catch (cause) {
    throw new SurfaceError("invalid_json", "The body must be uncompressed UTF-8.", { cause });
  }
}

export function parseBody(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (cause) {
    const reason = text.trim() === "" ? "it is empty" : (cause as SyntaxError).message;
    throw new SurfaceError("invalid_json", `The body is not JSON: ${reason}.`, { cause });
  }
}

/** Grows by doubling. A list of chunks could take a hundred times the size of a trickled body. */
function append(bytes: Uint8Array, size: number, chunk: Uint8Array): Uint8Array {
  let target = bytes;
  if (size + chunk.length > bytes.length) {
    target = new Uint8Array(2 * (size + chunk.length));
    target.set(bytes.subarray(0, size));
  }
  target.set(chunk, size);
  return target;
}

/** The array that a body of the form `{ [key]: [...] }` holds. */
export function listIn(
  body: unknown,
  key: string,
  code: "invalid_manifest" | "invalid_request",
): unknown[] {
  const list = isRecord(body) ? body[key] : undefined;
  if (Array.isArray(list)) return list;
  throw new SurfaceError(code, `The body must be an object with a "${key}" array.`);
}
