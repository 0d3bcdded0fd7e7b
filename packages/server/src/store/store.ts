import type { Tool, ToolMessage } from "@ag-ui/core";
import type { DisconnectReason } from "@surfacekit/core";
import type { HistoryStore } from "./history.ts";

/**
 * What server instances share. A store offers atomic steps and knows no rules: who may take an id
 * over, when a call fails and with which code are decided once, above it.
 *
 * Every method settles in bounded time. A store that cannot be reached rejects with a
 * `SurfaceError` of code `store_unavailable`, and the step may or may not have happened.
 */
export interface Store {
  /** Whether other processes see it, so that a call can outlive the one that holds the stream. */
  readonly shared: boolean;
  readonly registrations: RegistrationStore;
  readonly calls: CallStore;
  readonly history: HistoryStore;
  /**
   * Joins a server to the store until the returned function is called. A store that opened
   * connections closes them when its last server leaves.
   */
  join(serverId: string, listener: (notice: Notice) => void): () => Promise<void>;
}

export interface SurfaceKey {
  readonly principal: string;
  readonly surfaceId: string;
}

/** A surface's tools. Immutable, so that surfaces with equal manifests share one. */
export interface Manifest {
  readonly etag: string;
  readonly tools: readonly Tool[];
}

/** One surface's state. Times are in milliseconds since the Unix epoch. */
export interface Registration {
  readonly surfaceId: string;
  /** Random for each registration, so that nothing from an earlier one is taken for its own. */
  readonly epoch: string;
  /** Counts changes within the epoch. */
  readonly revision: number;
  readonly manifest: Manifest;
  /** The process that holds the id. */
  readonly instance: string | undefined;
  readonly joinedAt: number;
  /** The highest number that the instance has given a post of its manifest, or 0. */
  readonly serial: number;
  readonly stream: StreamLease | undefined;
  /** When it ends, unless something continues it. After that a store may drop it. */
  readonly expiresAt: number;
  /** The instances that lost the id, oldest first. */
  readonly dismissed: readonly Dismissal[];
  /** It only remains to keep a revoked instance out, and is listed nowhere. */
  readonly revoked: boolean;
}

export interface StreamLease {
  /** The fence: only this stream may claim calls, renew the lease or give it up. */
  readonly generation: string;
  /** The server that holds the stream. */
  readonly serverId: string;
  readonly until: number;
}

export interface Dismissal {
  readonly instance: string;
  readonly reason: "replaced" | "revoked";
  readonly at: number;
}

export interface Swap {
  /** What was read. The swap happens only if its epoch and revision, or its absence, still hold. */
  readonly expected: Registration | undefined;
  /** Absent to remove the registration. */
  readonly next: Registration | undefined;
  /** A principal with this many unexpired registrations gets no further one. */
  readonly maxSurfaces: number;
  /** Sent to every server with the swap. Absent when only a lease was renewed. */
  readonly notice: RegistrationNotice | undefined;
}

export interface RegistrationStore {
  /** May return an expired registration, as may `list`. */
  read(key: SurfaceKey): Promise<Registration | undefined>;
  list(principal: string): Promise<Registration[]>;
  /** How many registrations have a stream. Leases that ran out may be left out. */
  countStreams(principal: string): Promise<number>;
  swap(key: SurfaceKey, swap: Swap): Promise<"done" | "conflict" | "full">;
}

export interface NewCall {
  readonly id: string;
  /** The registration that it was routed to. No other may receive it. */
  readonly epoch: string;
  /** What to write to the stream. */
  readonly frames: string;
  /** Past this nobody waits for it: it is never claimed, and a store may drop it. */
  readonly expiresAt: number;
}

export interface RefusedCall {
  readonly id: string;
  /** `gone`: the surface's registration has another epoch, or there is none. */
  readonly reason: "gone" | "full";
}

export interface Claim {
  readonly generation: string;
  /** The sequence number of the last call that the stream's instance is known to have. */
  readonly after: number;
  /** Claiming stops once frames reach this many bytes. A store may go on for 64 KiB more. */
  readonly maxBytes: number;
}

export interface Claimed {
  readonly calls: readonly { id: string; sequence: number; frames: string }[];
  /** Whether `maxBytes` may have left calls behind. */
  readonly more: boolean;
}

export interface Binding {
  readonly id: string;
  /** The instance that the call was written to, for good. Absent while it is unwritten. */
  readonly instance: string | undefined;
}

export interface Outcome {
  readonly result: ToolMessage;
  readonly instance: string | undefined;
}

/** Pending calls. One stops being pending once, by `settle` or `withdraw`, whichever is first. */
export interface CallStore {
  /**
   * Stores calls, in order, for the server that waits for them, and sends a `calls` notice to the
   * one that holds the stream. Returns those that it did not store.
   */
  add(
    key: SurfaceKey,
    serverId: string,
    calls: readonly NewCall[],
    maxPending: number,
  ): Promise<RefusedCall[]>;
  /**
   * In one step: checks that the generation is the current stream's, and returns nothing if not;
   * takes this epoch's calls that are bound to the registration's instance and come after `after`;
   * then binds unwritten ones to that instance, oldest first, each with the next sequence number.
   * The numbers start above 0 and only grow within an epoch, and calls come in their order.
   */
  claim(key: SurfaceKey, claim: Claim): Promise<Claimed | undefined>;
  /** Every pending call of the surface. */
  list(key: SurfaceKey): Promise<Binding[]>;
  /**
   * Turns pending calls into outcomes for the servers that wait, and sends each an `outcomes`
   * notice. Returns the ids that were not pending.
   */
  settle(key: SurfaceKey, results: readonly ToolMessage[]): Promise<string[]>;
  /**
   * Removes those of the calls that are pending, and returns them. The server that holds the
   * stream gets a `withdrawn` notice of the ones that were written to its instance.
   */
  withdraw(key: SurfaceKey, ids: readonly string[]): Promise<Binding[]>;
  /** The outcomes that wait for a server. They stay until released, since a reply can be lost. */
  outcomes(key: SurfaceKey, serverId: string): Promise<Outcome[]>;
  release(key: SurfaceKey, serverId: string, ids: readonly string[]): Promise<void>;
}

export interface RegistrationNotice extends SurfaceKey {
  readonly type: "registration";
  /** Why the stream ended, where the new state does not show it. */
  readonly reason?: DisconnectReason;
}

/**
 * A hint to read the store. It may be lost, and may reach servers that it does not concern.
 * `gap` says that notices were lost. One of `outcomes` may enclose those that it tells of, to spare
 * the read; they are stored all the same.
 */
export type Notice =
  | RegistrationNotice
  | (SurfaceKey & { readonly type: "calls" })
  | (SurfaceKey & { readonly type: "outcomes"; readonly outcomes?: readonly Outcome[] })
  | (SurfaceKey & { readonly type: "withdrawn"; readonly ids: readonly string[] })
  | { readonly type: "gap" };
