import type { AssistantMessage, Message, ToolCall, ToolMessage } from "@ag-ui/core";
import { sortKeys } from "../json.ts";
import type { OpenCall, PrivateInterrupt } from "../visibility/past.ts";

/**
 * Stored format 1. A thread is a map whose keys are `1:<kind>:<ids as JSON>`, and whose values are
 * JSON. Keys of any other version are left alone.
 */
export interface Entries {
  /** By the visible messages on each side. The second is null when a user's or none follows. */
  gap: Gap;
  /** By the visible message that it is part of. */
  part: Part;
  /** By its opaque id. */
  interrupt: StoredInterrupt;
  /** A private call without a result, by its id. */
  open: OpenCall & { /** The visible messages with an older call of that id. */ shownIn: string[] };
  /** A client tool that the client has seen called, by its name. */
  tool: true;
  /** A message that a projection made and the agent never had, by its id. */
  projected: true;
  /** A key of the state that a projection has set. */
  state: true;
  /** A call and result that the client was shown, by their digest. */
  receipt: true;
}

/** The fingerprint of a visible message. Null matches any content: the client may have only part. */
export type Anchor = string | null;

/** The hidden messages between two visible ones. */
export interface Gap {
  after: Anchor;
  before: Anchor;
  /** Each stretch, with the id of the visible message that it follows. */
  stretches: [string | null, Message[]][];
  /** When nothing follows: the id of the client's last message. */
  last?: string | undefined;
}

/** The hidden part of a visible message. Calls and results have their places among the others. */
export interface Part {
  anchor: Anchor;
  /** The id and anchor of the visible message before it. */
  previous: [string, Anchor] | null;
  calls: [number, ToolCall][];
  results: [number, ToolMessage][];
  fields: Partial<AssistantMessage>;
}

export interface StoredInterrupt extends PrivateInterrupt {
  /** The key and value of the gap that its run ended with, which a concurrent run may overwrite. */
  tail?: [string, string] | undefined;
}

export function prefixOf(kind: keyof Entries): string {
  return `1:${kind}:`;
}

export function keyOf(kind: keyof Entries, ...ids: (string | null)[]): string {
  return prefixOf(kind) + JSON.stringify(ids);
}

/** Only these anchor anything. Clients add and drop messages of the other roles freely. */
export function isAnchor({ role }: Message): boolean {
  return role === "user" || role === "assistant";
}

/** Notices an edit. It need not resist forgery: a collision only brings back the forger's own past. */
export function anchorOf({ content = "" }: Message): string {
  // Clients store content parts and give them back with their keys in any order.
  const text = typeof content === "string" ? content : JSON.stringify(content, sortKeys);
  let low = 0x811c9dc5;
  let high = text.length;
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    low = Math.imul(low ^ unit, 0x01000193);
    high = Math.imul(high ^ unit, 0x5bd1e995) ^ (high >>> 15);
  }
  return `${(low >>> 0).toString(36)}.${(high >>> 0).toString(36)}`;
}

export function fits(anchor: Anchor, message: Message | undefined): boolean {
  return anchor === null || (message !== undefined && anchor === anchorOf(message));
}
