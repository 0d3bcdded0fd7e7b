// A registration's life, as pure steps from one state to the next. A step that changes nothing
// returns what it was given; one that is not allowed throws.
import { SurfaceError } from "@surfacekit/core";
import { randomId } from "../random-id.ts";
import type { Timing } from "../settings.ts";
import type { Dismissal, Manifest, Registration, StreamLease } from "../store/store.ts";
import { EMPTY_MANIFEST } from "./manifest.ts";

/** The process that a request comes from. */
export interface Visitor {
  /** Absent on a request that acts for whoever holds the id. */
  readonly instance: string | undefined;
  /** How long ago it was first acknowledged. Absent for a newcomer. */
  readonly ageMs: number | undefined;
}

export interface Moment {
  readonly surfaceId: string;
  readonly now: number;
  readonly timing: Timing;
}

export type Current = Registration | undefined;

const REMEMBERED_DISMISSALS = 64;
/** Under a very short heartbeat, one busy moment must not look like a killed server. */
const MIN_LEASE_MS = 1000;
const NOBODY: readonly Dismissal[] = [];

export function isConnected(registration: Registration, now: number): boolean {
  return registration.stream !== undefined && registration.stream.until > now;
}

export function dismissalOf(current: Current, instance: string | undefined): Dismissal | undefined {
  return current?.dismissed.find((dismissal) => dismissal.instance === instance);
}

/** A manifest, and what tells it from an older one that was delayed. */
export interface Post {
  readonly manifest: Manifest;
  readonly ifMatch: string | undefined;
  /** Grows with each post of one instance. */
  readonly serial: number | undefined;
}

/** `POST /tools`. */
export function register(
  current: Current,
  moment: Moment,
  visitor: Visitor,
  post: Post,
): Registration {
  const joined = join(current, moment, visitor);
  const { manifest, ifMatch, serial = joined.serial } = post;
  const inPlace = joined.manifest.etag === manifest.etag;
  if (!inPlace && serial < joined.serial) {
    throw new SurfaceError("stale_manifest", "A post with a higher ?serial has arrived already.");
  }
  if (ifMatch !== undefined && !inPlace && !matches(ifMatch, current)) {
    throw new SurfaceError(
      "stale_manifest",
      "If-Match is not the tag of the manifest in place. Send the current tag, or no If-Match.",
    );
  }
  if (inPlace && serial <= joined.serial && isConnected(joined, moment.now)) return joined;
  return {
    ...joined,
    manifest: inPlace ? joined.manifest : manifest,
    serial: Math.max(serial, joined.serial),
    expiresAt: Math.max(joined.expiresAt, moment.now + moment.timing.graceMs),
  };
}

/** `GET /events`. */
export function connect(
  current: Current,
  moment: Moment,
  visitor: Visitor,
  stream: Omit<StreamLease, "until">,
): Registration {
  return lease(join(current, moment, visitor), moment, stream);
}

/** A heartbeat of the stream with this generation. */
export function renew(current: Current, moment: Moment, generation: string): Current {
  if (current?.stream?.generation !== generation) return current;
  return lease(current, moment, current.stream);
}

/** The end of the stream with this generation, which starts the grace period. */
export function release(current: Current, { now, timing }: Moment, generation: string): Current {
  if (current?.stream?.generation !== generation) return current;
  return { ...current, stream: undefined, expiresAt: now + timing.graceMs };
}

/** `DELETE /tools`. Only the instance that holds the id can give it up. */
export function leave(current: Current, visitor: Visitor): Current {
  assertNotDismissed(current, visitor);
  if (current?.revoked) return current;
  if (visitor.instance && current?.instance && visitor.instance !== current.instance) {
    throw refusal("replaced");
  }
  return undefined;
}

/** Ends a registration, and keeps its instance out even if the news does not reach it. */
export function revoke(current: Current, moment: Moment): Current {
  if (!current || current.revoked) return current;
  const { now, timing } = moment;
  return {
    ...fresh(moment),
    revoked: true,
    dismissed: dismiss(current, "revoked", now),
    expiresAt: now + Math.max(timing.graceMs, timing.maxStreamMs),
  };
}

/** Throws if the visitor has lost the id. */
export function assertNotDismissed(current: Current, visitor: Visitor): void {
  const dismissal = dismissalOf(current, visitor.instance);
  if (dismissal) throw refusal(dismissal.reason);
}

function join(current: Current, moment: Moment, visitor: Visitor): Registration {
  assertNotDismissed(current, visitor);
  const { instance, ageMs = 0 } = visitor;
  const joinedAt = moment.now - ageMs;
  if (!current || current.revoked) {
    return { ...fresh(moment), instance, joinedAt, dismissed: current?.dismissed ?? NOBODY };
  }
  if (instance === undefined || instance === current.instance) return current;
  // An old process that was away when its successor joined, so that nobody could dismiss it.
  if (current.instance && visitor.ageMs !== undefined && joinedAt < current.joinedAt) {
    throw refusal("replaced");
  }
  const dismissed = dismiss(current, "replaced", moment.now);
  const expiresAt = moment.now + moment.timing.graceMs;
  return { ...current, instance, joinedAt, serial: 0, dismissed, expiresAt, stream: undefined };
}

function fresh({ surfaceId, now, timing }: Moment): Registration {
  return {
    surfaceId,
    epoch: randomId(),
    revision: 0,
    manifest: EMPTY_MANIFEST,
    instance: undefined,
    joinedAt: now,
    serial: 0,
    stream: undefined,
    expiresAt: now + timing.graceMs,
    dismissed: NOBODY,
    revoked: false,
  };
}

function lease(
  registration: Registration,
  { now, timing }: Moment,
  { generation, serverId }: Omit<StreamLease, "until">,
): Registration {
  const until = now + Math.max(3 * timing.heartbeatMs, MIN_LEASE_MS);
  const stream = { generation, serverId, until };
  return { ...registration, stream, expiresAt: until + timing.graceMs };
}

function dismiss(
  { instance, dismissed }: Registration,
  reason: Dismissal["reason"],
  at: number,
): readonly Dismissal[] {
  if (instance === undefined) return dismissed;
  return [...dismissed, { instance, reason, at }].slice(-REMEMBERED_DISMISSALS);
}

/** A tag names the manifest and not its bytes, so one that a proxy made weak still counts. */
function matches(ifMatch: string, current: Current): boolean {
  if (!current || current.revoked) return false;
  return ifMatch === "*" || ifMatch.includes(current.manifest.etag.slice(1, -1));
}

function refusal(reason: Dismissal["reason"]): SurfaceError {
  const message =
    reason === "replaced"
      ? "Another process has taken this surface id over. Give each running process its own id."
      : "The server has disconnected this surface.";
  return new SurfaceError(reason, message);
}
