import type { SurfaceErrorCode } from "@surfacekit/core";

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
