import type { SurfaceKey, ThreadRef } from "@surfacekit/server";

// The two formats are numbered apart: live state is rebuilt by reconnecting, and history is not.
const LIVE_FORMAT = 1;
const HISTORY_FORMAT = 1;

/**
 * The names of keys and channels. The principal is each key's hash tag, so that on Redis Cluster
 * everything that one step touches is in one slot.
 */
export class Keys {
  readonly #live: string;
  readonly #history: string;
  /** The channel that every server hears. */
  readonly everyone: string;
  /** With a server's id after it, the channel that only that server hears. */
  readonly inboxes: string;

  constructor(prefix: string) {
    const root = prefix.endsWith(":") ? prefix : `${prefix}:`;
    this.#live = `${root}live:${LIVE_FORMAT}:`;
    this.#history = `${root}history:${HISTORY_FORMAT}:`;
    this.everyone = `${this.#live}all`;
    this.inboxes = `${this.#live}server:`;
  }

  registrations(principal: string): string[] {
    const base = this.#live + tag(principal);
    return [`${base}:surfaces`, `${base}:expiries`, `${base}:leases`];
  }

  calls({ principal, surfaceId }: SurfaceKey): string[] {
    const base = this.#live + tag(principal);
    const surface = `${base}:calls:${segment(surfaceId)}`;
    const parts = [`${surface}:headers`, `${surface}:texts`, `${surface}:unwritten`];
    return [`${base}:surfaces`, surface, ...parts];
  }

  history({ principal, threadId }: ThreadRef): string[] {
    const base = this.#history + tag(principal);
    return [`${base}:thread:${segment(threadId)}`, `${base}:used`, `${base}:sizes`];
  }
}

/**
 * Text as one part of a key. Escaped are the key's own punctuation, what would garble a listing,
 * and lone surrogates, which UTF-8 cannot tell apart.
 */
export function segment(text: string): string {
  return text.replace(
    /[%:{} \p{Cc}\p{Cs}]/gu,
    (character) => `%${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

function tag(principal: string): string {
  return `{${segment(principal)}}`;
}
