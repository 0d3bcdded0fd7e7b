import type { CallErrorCode, DisconnectReason, SurfaceErrorCode } from "@surfacekit/core";
import type { VisibilityEvent } from "../visibility/events.ts";

interface AboutSurface {
  principal: string;
  surfaceId: string;
  /** The surface's process, once one has named itself or opened a stream. */
  instance: string | undefined;
}

/** A surface's registration, from its first request to its end. */
export type RegistryEvent = AboutSurface &
  (
    | { type: "tools.changed"; tools: string[]; etag: string }
    | { type: "surface.connected"; pendingCalls: number }
    | { type: "surface.disconnected"; reason: DisconnectReason; durationMs: number }
    | { type: "surface.removed"; reason: "left" | "revoked" | "expired" }
  );

interface AboutCall {
  /** For a pushed call, the owner of its surface. For an approval, the principal that asks. */
  principal: string;
  toolCallId: string;
  name: string;
  threadId: string | undefined;
}

/** A pushed call. Each one settles once; one that was refused never starts. */
export type CallEvent = AboutCall &
  (
    | { type: "call.started"; surfaceId: string }
    | {
        type: "call.settled";
        /** Absent when no surface was chosen. */
        surfaceId: string | undefined;
        /** The surface's process that the call was written to, if any. */
        instance: string | undefined;
        outcome: "ok" | CallErrorCode;
        mayHaveRun: boolean;
        durationMs: number;
      }
  );

/** A call that waits at the approval gate. */
export type ApprovalEvent = AboutCall &
  (
    | { type: "approval.requested" }
    | {
        type: "approval.decided";
        outcome: "approved" | "denied" | "expired" | "failed" | "cancelled";
        edited: boolean;
        by: string | undefined;
        durationMs: number;
      }
  );

interface AboutRun {
  principal: string;
  threadId: string;
  runId: string;
  /** A client asked for it over HTTP, or the application called `run`. */
  origin: "requested" | "initiated";
}

/** A run, however many times it invokes the agent. Each one that starts ends once. */
export type RunEvent = AboutRun &
  (
    | { type: "run.started" }
    | {
        type: "run.ended";
        outcome: "success" | "interrupt" | SurfaceErrorCode;
        /** How many times the agent was invoked. */
        steps: number;
        durationMs: number;
      }
  );

/** A request that was answered with a problem document. */
export interface RefusalEvent {
  type: "request.refused";
  principal: string | undefined;
  method: string;
  path: string;
  status: number;
  code: SurfaceErrorCode;
}

/** What `onEvent` gets. No event holds arguments, results or messages. */
export type ServerEvent =
  | RegistryEvent
  | CallEvent
  | ApprovalEvent
  | RefusalEvent
  | RunEvent
  | VisibilityEvent;
