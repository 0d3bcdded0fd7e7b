import type { AGUIEvent, Interrupt, Message, RunAgentInput, ToolMessage } from "@ag-ui/core";
import type { JsonInput, RunExtension } from "@surfacekit/core";

/**
 * A run's input, less the tools, which are the surface's. `runId`, `parentRunId` and `resume`
 * apply to the first step alone. `threadId` is random by default.
 */
export interface RunOptions
  extends Partial<Omit<RunAgentInput, "tools" | "messages">>, Omit<RunExtension, "caller"> {
  messages: readonly Message[];
  /** Whom and where the run is for. It reaches the agent, the approval gate and `execute`. */
  caller?: JsonInput | undefined;
  /** Cancels the run, and aborts the calls that it is executing. */
  signal?: AbortSignal | undefined;
  /** Gets every step's events, with chunks expanded. If it throws, the run is cancelled. */
  onEvent?: ((event: AGUIEvent) => void) | undefined;
  /** Gets the result of each call that this surface executes, for which there is no event. */
  onResult?: ((result: ToolMessage) => void) | undefined;
  /** How many times the agent may be run. Default 25. */
  maxSteps?: number | undefined;
}

export interface RunResult {
  threadId: string;
  /** The whole conversation: the history and all that the run added. */
  messages: Message[];
  state: unknown;
  /** What the agent waits for. Answer these with `resume` in the next run. */
  interrupts: Interrupt[];
  /** The `result` of the last `RUN_FINISHED`. */
  result: unknown;
}
