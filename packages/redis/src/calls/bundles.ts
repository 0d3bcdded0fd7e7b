// Calls that are made together are stored, bound and read as one bundle, since what Lua does for
// each single call would be most of Redis's work.
import type { Claimed, NewCall } from "@surfacekit/server";

const MAX_CALLS = 256;
/** A claim takes whole bundles, so this is how far it may go past its `maxBytes`. */
const MAX_CHARACTERS = 64 * 1024;

export interface Bundle {
  readonly epoch: string;
  readonly expiresAt: number;
  /** "<id>:<length of its frames>" for each call, with spaces between. */
  index: string;
  /** The calls' frames, end to end. */
  frames: string;
}

/** The first call's sequence number, the text, and a 1 or 0 for each call unless all are wanted. */
export type ClaimedBundle = [sequence: number, text: string, wanted?: string];

/** Bundles neighbours that have the same epoch and expiry. */
export function* pack(calls: readonly NewCall[]): Generator<Bundle> {
  let bundle: Bundle | undefined;
  let size = 0;
  for (const { id, epoch, expiresAt, frames } of calls) {
    const entry = `${id}:${frames.length}`;
    if (
      bundle?.epoch === epoch &&
      bundle.expiresAt === expiresAt &&
      bundle.frames.length + frames.length <= MAX_CHARACTERS &&
      size++ < MAX_CALLS
    ) {
      bundle.index += ` ${entry}`;
      bundle.frames += frames;
      continue;
    }
    if (bundle) yield bundle;
    bundle = { epoch, expiresAt, index: entry, frames };
    size = 1;
  }
  if (bundle) yield bundle;
}

export function textOf({ index, frames }: Bundle): string {
  return `${index}\n${frames}`;
}

export function unpack([first, text, wanted]: ClaimedBundle): Claimed["calls"] {
  const calls: Claimed["calls"][number][] = [];
  let end = text.indexOf("\n") + 1;
  for (const [position, entry] of text.slice(0, end).split(" ").entries()) {
    const colon = entry.lastIndexOf(":");
    const frames = text.slice(end, (end += Number(entry.slice(colon + 1))));
    if (wanted?.[position] === "0") continue;
    calls.push({ id: entry.slice(0, colon), sequence: first + position, frames });
  }
  return calls;
}
