import type {
  Tool,
  ToolCallArgsEvent,
  ToolCallEndEvent,
  ToolCallStartEvent,
  ToolMessage,
} from "@ag-ui/core";
import type { CallErrorCode, SurfaceErrorCode } from "./error.ts";

/** A value that JSON can carry. */
export type Json = null | boolean | number | string | Json[] | { [key: string]: Json | undefined };

/** JSON as an application hands it over. TypeScript never takes an interface for `Json`. */
export type JsonInput = Json | object;

/** `metadata.surfacekit` of a tool. */
export interface ToolExtension {
  /** Replaces the server's call timeout for this tool. */
  timeoutMs?: number;
  /** Asks for the server's approval gate. */
  needsApproval?: boolean;
  /** Marks a tool that decides approvals. It is never offered to a model. */
  approver?: boolean;
}

/** `metadata.surfacekit` of a pushed call's `TOOL_CALL_START`. */
export interface CallExtension {
  threadId?: string;
  /** Whom and where the call is for, as whoever started the run or call said. */
  caller?: Json;
  /** The authenticated principal that started the run or call, and so asserted `caller`. */
  principal: string;
}

/** `metadata.surfacekit` of a result that has an `error`. */
export interface ResultExtension {
  /** `tool_failed` when absent. */
  code?: CallErrorCode;
  mayHaveRun?: boolean;
}

/** `metadata.surfacekit` of a `RUN_ERROR`. */
export interface RunErrorExtension {
  /** Finds the original error in the server's `onError`. */
  reference?: string;
}

/** `forwardedProps.surfacekit` of a run's input. */
export interface RunExtension {
  caller?: Json;
  /** Registered tools without which the run must not start. */
  requireTools?: readonly string[];
}

/** The arguments of a tool that decides approvals. */
export interface ApprovalRequest {
  /** The tool that waits for the decision. */
  name: string;
  args: Json;
  toolCallId: string;
  threadId?: string;
  principal: string;
  caller?: Json;
}

/** The result of a tool that decides approvals. */
export interface ApprovalDecision {
  approved: boolean;
  /** Arguments to run the call with, in place of the model's. */
  editedArgs?: JsonInput | undefined;
  /** Who decided. */
  by?: string | undefined;
  /** Why the call was denied. A model reads this. */
  reason?: string | undefined;
}

/** The body of `POST /tools`. */
export interface ManifestRequest {
  tools: Tool[];
}

/** The reply to `POST /tools`. `GET /tools` adds `tools`. */
export interface ManifestResponse {
  registered: string[];
  /** Quoted, as in the `ETag` header, so that it can be sent as `If-Match` unchanged. */
  etag: string;
}

/** The body of `POST /results`. */
export interface ResultsRequest {
  results: ToolMessage[];
}

/** The reply to `POST /results`. */
export interface ResultsResponse {
  /** The ids that are not this surface's pending calls. */
  unknown: string[];
}

/** An RFC 9457 problem document: the body of every refusal. */
export interface Problem {
  title: string;
  status: number;
  detail: string;
  code: SurfaceErrorCode;
  /** On a 5xx: finds the original error in the server's `onError`. */
  reference?: string;
}

/** Why a stream ended. Only `replaced` and `revoked` stop a client. */
export type DisconnectReason =
  /** Another instance took the surface's id. */
  | "replaced"
  /** The application called `disconnect`. */
  | "revoked"
  /** The surface sent `DELETE /tools`. */
  | "left"
  /** The same instance opened a newer stream. */
  | "superseded"
  /** The stream reached `maxStreamMs`. */
  | "rotated"
  | "shutdown"
  /** The connection closed without warning. */
  | "lost"
  /** The surface stopped reading. */
  | "stalled"
  /** The registration ran out, or the store no longer has it. */
  | "expired"
  | "store_unavailable";

interface Presence extends ManifestResponse {
  surfaceId: string;
  /** How many of the principal's surfaces are connected. */
  surfaceCount: number;
}

/** A surface's first event, and what watchers get when a surface connects. */
export interface SurfaceConnectedEvent extends Presence {
  type: "SURFACE_CONNECTED";
  /** For the surface. */
  heartbeatMs?: number;
  /** For the surface: the calls written to this instance that still wait for a result. */
  pendingToolCallIds?: string[];
  /** For watchers. */
  tools?: Tool[];
}

/** What watchers get when a connected surface changes its tools. */
export interface SurfaceUpdatedEvent extends Presence {
  type: "SURFACE_UPDATED";
  tools: Tool[];
}

/** The last event of a planned close, and what watchers get when a surface's stream ends. */
export interface SurfaceDisconnectedEvent {
  type: "SURFACE_DISCONNECTED";
  surfaceId: string;
  surfaceCount: number;
  reason: DisconnectReason;
}

/** Nobody waits for this call any more. */
export interface SurfaceCallCancelledEvent {
  type: "SURFACE_CALL_CANCELLED";
  toolCallId: string;
}

/** Every event of `GET /events`. */
export type SurfaceEvent =
  | SurfaceConnectedEvent
  | SurfaceUpdatedEvent
  | SurfaceDisconnectedEvent
  | SurfaceCallCancelledEvent
  | ToolCallStartEvent
  | ToolCallArgsEvent
  | ToolCallEndEvent;
