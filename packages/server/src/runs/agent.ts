import type { AGUIEvent, BaseEvent, RunAgentInput } from "@ag-ui/core";
import type { Json } from "@surfacekit/core";
import type { Approval } from "../approval/gate.ts";

/** A call to one of the agent's own tools, for the approval gate. */
export interface OwnCall {
  name: string;
  args: Json;
  toolCallId: string;
  /** Asks for a decision, whatever `approval.required` says. */
  needsApproval?: boolean | undefined;
}

/** What the server knows of a run, beside its input. */
export interface AgentContext<Data = unknown> {
  /** Whose run it is, and who asserted `caller`. */
  readonly principal: string;
  /** What `authenticate` returned as `data`, or what `server.for({ principal, data })` was given. */
  readonly data: Data;
  /** Whom and where the run is for, as whoever started it said. */
  readonly caller: Json | undefined;
  /** The URL and headers of a requested run. Absent when the application started it. */
  readonly request: Request | undefined;
  /** Fires when the run is cancelled or fails. */
  readonly signal: AbortSignal;
  /**
   * Puts a call to the agent's own tool through the approval gate. Resolves with nothing if it
   * needs no decision, and rejects with `denied` or `cancelled` if it must not run.
   */
  readonly approve: (call: OwnCall) => Promise<Approval | undefined>;
  /** Whether `approval.required` is set, so that any call may have to wait for a decision. */
  readonly hasApprovalRule: boolean;
}

/** As much of an RxJS observable as the server uses. */
export interface EventObservable {
  subscribe(observer: {
    next(event: BaseEvent): void;
    error(error: unknown): void;
    complete(): void;
  }): { unsubscribe(): void };
}

/**
 * Any `@ag-ui/client` agent, such as an `HttpAgent`. Each step runs on a clone, through the
 * agent's own middlewares.
 */
export interface AgUiAgent {
  run(input: RunAgentInput): EventObservable;
  clone(): AgUiAgent;
  abortRun(): void;
}

/** AG-UI events. Their `type` may be the `EventType` enum or its text. */
export type AgentEvents = AsyncIterable<AGUIEvent | BaseEvent | { type: `${AGUIEvent["type"]}` }>;

/** Runs once for each step, and finds the run's inline and registered tools in `input.tools`. */
export type AgentFunction<Data = unknown> = (
  input: RunAgentInput,
  context: AgentContext<Data>,
) => AgentEvents | AgUiAgent | Promise<AgentEvents | AgUiAgent>;

/** What a server runs. A function may return an agent, to give it this user's headers. */
export type Agent<Data = unknown> = AgentFunction<Data> | AgUiAgent;
