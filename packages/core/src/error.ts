import type { Message } from "@ag-ui/core";

export const CALL_ERROR_CODES = [
  "unknown_tool",
  "invalid_arguments",
  "tool_failed",
  "denied",
  "cancelled",
  "timeout",
  "surface_unavailable",
  "outcome_unknown",
  "limit_exceeded",
] as const;

/** Why a call failed. */
export type CallErrorCode = (typeof CALL_ERROR_CODES)[number];

/** Why a run failed, besides the codes that it shares with calls and requests. */
export type RunErrorCode = "agent_failed" | "no_agent" | "thread_lost" | "run_incomplete";

/** Why the server refused a request. */
export type RequestErrorCode =
  | "invalid_json"
  | "invalid_request"
  | "invalid_manifest"
  | "unauthenticated"
  | "origin_not_allowed"
  | "not_found"
  | "method_not_allowed"
  | "stale_manifest"
  | "store_unavailable"
  | "shutting_down"
  | "internal_error";

/** Why a surface's connection failed or stopped. */
export type ConnectionErrorCode =
  | "connection_failed"
  | "no_acknowledgement"
  | "store_not_shared"
  | "replaced"
  | "revoked"
  | "closed";

export type SurfaceErrorCode =
  | CallErrorCode
  | RunErrorCode
  | RequestErrorCode
  | ConnectionErrorCode
  | "invalid_options";

export interface SurfaceErrorOptions {
  cause?: unknown;
  mayHaveRun?: boolean;
  status?: number;
  messages?: Message[];
}

const BRAND = Symbol.for("surfacekit.error");

/** The one error that Surfacekit throws. Tell failures apart by `code`. */
export class SurfaceError extends Error {
  override readonly name = "SurfaceError";
  declare readonly code: SurfaceErrorCode;
  /** For a call: false when its handler certainly did not start, so that a retry is safe. */
  declare readonly mayHaveRun: boolean;
  /** For a request: its HTTP status. */
  declare readonly status: number | undefined;
  /** For a run: the conversation up to the failure. */
  declare readonly messages: Message[] | undefined;

  constructor(code: SurfaceErrorCode, message: string, options: SurfaceErrorOptions = {}) {
    super(message, options);
    this.code = code;
    this.mayHaveRun = options.mayHaveRun ?? false;
    this.status = options.status;
    this.messages = options.messages;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** Bundlers such as Next.js load a module more than once, so `instanceof` goes by a brand. */
  static override [Symbol.hasInstance](value: unknown): value is SurfaceError {
    return value instanceof Object && BRAND in value;
  }
}
