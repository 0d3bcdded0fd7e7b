const QUOTE = 0x22;
const BACKSLASH = 0x5c;
/** `[` and `{`, like `]` and `}`, differ in one bit. */
const CURLY_BIT = 0x20;
const OPEN = 0x7b;
const CLOSE = 0x7d;

/** Follows the depth of JSON as it arrives, so that a deep body is refused before it is parsed. */
export class NestingGauge {
  readonly #limit: number;
  #depth = 0;
  #inString = false;
  /** The last chunk ended in a backslash, which escapes the first byte of the next. */
  #escaped = false;

  constructor(limit: number) {
    this.#limit = limit;
  }

  /** Returns false once the limit is passed. */
  feed(bytes: Uint8Array): boolean {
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
      else if ((byte | CURLY_BIT) === OPEN && ++this.#depth > this.#limit) return false;
    }
    this.#escaped = at > length;
    return true;
  }

  #skipString(bytes: Uint8Array, from: number): number {
    let at = from;
    while (at < bytes.length) {
      const byte = bytes[at++];
      if (byte === BACKSLASH) at++;
      else if (byte === QUOTE) {
        this.#inString = false;
        break;
      }
    }
    return at;
  }
}
