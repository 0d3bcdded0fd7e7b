import type { Limits } from "../settings.ts";

type ShapeLimits = Pick<Limits, "jsonDepth" | "jsonValues">;

const QUOTE = 0x22;
const COMMA = 0x2c;
const BACKSLASH = 0x5c;
/** `[` and `{`, like `]` and `}`, differ in one bit. */
const CURLY_BIT = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;
/** A native search pays only in long strings, so this many bytes are read between two searches. */
const STRIDE = 256;

/**
 * Follows JSON as it arrives, so that a deep or wide body is refused before it is parsed. A limit
 * in bytes is not enough: parsed, a list of `{}` takes twenty times its size.
 */
export class ShapeGauge {
  readonly #limits: ShapeLimits;
  #depth = 0;
  /** Elements and members. An empty array or object counts as having one. */
  #values = 0;
  #inString = false;
  /** The last chunk ended in a backslash, which escapes the first byte of the next. */
  #escaped = false;

  constructor(limits: ShapeLimits) {
    this.#limits = limits;
  }

  /** Returns the limit that has been passed, if one has. */
  feed(bytes: Uint8Array): keyof ShapeLimits | undefined {
    const { jsonDepth, jsonValues } = this.#limits;
    const { length } = bytes;
    let at = this.#escaped ? 1 : 0;
    while (at < length) {
      if (this.#inString) {
        at = this.#skipString(bytes, at);
        continue;
      }
      const byte = bytes[at++] ?? 0;
      if (byte === QUOTE) this.#inString = true;
      else if ((byte | CURLY_BIT) === CLOSE) this.#depth--;
      else if (byte === COMMA) this.#values++;
      else if ((byte | CURLY_BIT) === OPEN) {
        this.#values++;
        if (++this.#depth > jsonDepth) return "jsonDepth";
      }
    }
    this.#escaped = at > length;
    return this.#values > jsonValues ? "jsonValues" : undefined;
  }

  #skipString(bytes: Uint8Array, from: number): number {
    let at = from;
    while (at < bytes.length) {
      for (const end = Math.min(at + STRIDE, bytes.length); at < end;) {
        const byte = bytes[at++];
        if (byte === BACKSLASH) at++;
        else if (byte === QUOTE) {
          this.#inString = false;
          return at;
        }
      }
      at = beforeNextQuote(bytes, at);
    }
    return at;
  }
}

/** Stops short of any backslashes there, since their number says whether the quote is escaped. */
function beforeNextQuote(bytes: Uint8Array, from: number): number {
  const quote = bytes.indexOf(QUOTE, from);
  let at = Math.max(from, quote < 0 ? bytes.length : quote);
  while (at > from && bytes[at - 1] === BACKSLASH) at--;
  return at;
}
