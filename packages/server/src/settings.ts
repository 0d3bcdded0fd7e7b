import { SurfaceError } from "@surfacekit/core";

/** The server's clocks, in milliseconds. */
export interface Timing {
  /** Between comments on a quiet stream. Default 8 s, since Bun cuts idle streams at 10 s. */
  heartbeatMs: number;
  /** How long a registration outlives its stream. Default 30 s. */
  graceMs: number;
  /** How long a call waits for its result. Default 60 s. */
  callTimeoutMs: number;
  /** When a stream ends cleanly, so that its client authenticates again. Default 15 min. */
  maxStreamMs: number;
}

/** Past a limit, the answer is `limit_exceeded`, and its message names the key to raise. */
export interface Limits {
  /** Default 1 MiB. */
  manifestBytes: number;
  /** Tools in one manifest, or inline in one run. Default 512. */
  tools: number;
  /** Default 128 characters. */
  toolNameLength: number;
  /** One call's arguments. Default 4 MiB. */
  argumentBytes: number;
  /** One call's result. Default 4 MiB. */
  resultBytes: number;
  /** One batch of results. Default 32 MiB. */
  batchBytes: number;
  /** Default 32 MiB. */
  runInputBytes: number;
  /** Nesting of any JSON. Default 128. */
  jsonDepth: number;
  /** Array elements and object members in one request's body. Default 1,048,576. */
  jsonValues: number;
  /** Per principal. Default 256. */
  surfaces: number;
  /** Per principal, on each server instance. Default 256. */
  watchers: number;
  /** Concurrent runs per principal, on each server instance. Default 256. */
  runs: number;
  /** Per surface. Default 4,096. */
  pendingCalls: number;
  /** Per stream: writing waits while the reader is this far behind. Default 16 MiB. */
  unreadBytes: number;
  /** Times that one run may invoke the agent. Default 25. */
  steps: number;
  /** How long private history is kept after its last use. Default 30 days. */
  historyTtlMs: number;
  /** Private history per principal. Default 64 MiB. */
  historyBytes: number;
}

const MIB = 1024 * 1024;

/** Timers overflow past this, and fire at once. */
export const MAX_DELAY_MS = 2 ** 31 - 1;

export const DEFAULT_TIMING: Timing = {
  heartbeatMs: 8_000,
  graceMs: 30_000,
  callTimeoutMs: 60_000,
  maxStreamMs: 15 * 60_000,
};

export const DEFAULT_LIMITS: Limits = {
  manifestBytes: MIB,
  tools: 512,
  toolNameLength: 128,
  argumentBytes: 4 * MIB,
  resultBytes: 4 * MIB,
  batchBytes: 32 * MIB,
  runInputBytes: 32 * MIB,
  jsonDepth: 128,
  jsonValues: 2 ** 20,
  surfaces: 256,
  watchers: 256,
  runs: 256,
  pendingCalls: 4096,
  unreadBytes: 16 * MIB,
  steps: 25,
  historyTtlMs: 30 * 24 * 3_600_000,
  historyBytes: 64 * MIB,
};

/** Lays the application's numbers over the defaults, refusing what would silently misbehave. */
export function withDefaults<T extends Record<keyof T, number>>(
  group: string,
  defaults: T,
  given: Partial<T> = {},
  max: number = Number.MAX_SAFE_INTEGER,
): T {
  const settings = { ...defaults };
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!(key in defaults)) {
      const known = Object.keys(defaults).join(", ");
      throw new SurfaceError("invalid_options", `${group}.${key} is not one of: ${known}.`);
    }
    if (typeof value !== "number" || !(value > 0)) {
      throw new SurfaceError("invalid_options", `${group}.${key} must be a number above 0.`);
    }
    Object.assign(settings, { [key]: Math.min(Math.ceil(value), max) });
  }
  return settings;
}

/** The error for input past a limit. `what` completes "… is over the limit". */
export function overLimit(
  what: string,
  limits: Limits,
  limit: keyof Limits,
  options?: { status?: number; mayHaveRun?: boolean },
): SurfaceError {
  const message = `${what} is over the limit of ${limits[limit]} (limits.${limit}).`;
  return new SurfaceError("limit_exceeded", message, options);
}
