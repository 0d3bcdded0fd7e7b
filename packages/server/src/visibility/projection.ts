import { type AGUIEvent, EventType } from "@ag-ui/core";

/** A private call, as a projection sees it. */
export interface ProjectedCall<Args = unknown> {
  /** Opaque, safe to publish, and the same for every hook of one call. */
  id: string;
  name: string;
  /** Parsed from JSON, and not validated. */
  args: Args;
}

/** Why a projected call has no result. */
export type ProjectedFailure =
  /** The tool, or the run, failed. */
  | "failed"
  /** The run ended with the call still open; a later run may answer it. */
  | "interrupted";

/**
 * Public events in place of a private call. What a hook returns is sent as it is, except that a
 * `STATE_SNAPSHOT` is merged over the public state. A hook that throws sends nothing.
 */
export interface Projection<Args = unknown, Result = unknown> {
  /** When the call's arguments are complete. */
  start?(call: ProjectedCall<Args>): readonly AGUIEvent[];
  /** `result` is parsed from JSON, or is the content itself when that is no JSON. */
  result?(call: ProjectedCall<Args> & { result: Result }): readonly AGUIEvent[];
  /** `error` is the original text, where there is one. It is as private as the result. */
  error?(
    call: ProjectedCall<Args> & { reason: ProjectedFailure; error: string | undefined },
  ): readonly AGUIEvent[];
}

/** What a progress card says in each state. */
export interface ProgressLabels {
  running: string;
  /** Default "Done". */
  done?: string;
  /** Default "Failed". */
  failed?: string;
  /** Default "Paused". */
  interrupted?: string;
}

/**
 * A projection that shows one activity card per call: `activityType: "progress"`, with
 * `{ status, label }` as its content. No run ends with a card still `running`.
 */
export function progress(labels: ProgressLabels): Projection {
  const defaults = { running: "Working", done: "Done", failed: "Failed", interrupted: "Paused" };
  const card = (messageId: string, status: keyof ProgressLabels): AGUIEvent[] => [
    {
      type: EventType.ACTIVITY_SNAPSHOT,
      messageId,
      activityType: "progress",
      content: { status, label: labels[status] ?? defaults[status] },
    },
  ];
  return {
    start: ({ id }) => card(id, "running"),
    result: ({ id }) => card(id, "done"),
    error: ({ id, reason }) => card(id, reason),
  };
}
