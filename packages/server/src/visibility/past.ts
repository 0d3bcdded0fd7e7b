import type { Message, RunAgentInput, ToolCall } from "@ag-ui/core";

/** A private call that a run left without a result. */
export interface OpenCall {
  /** As the agent called it. */
  name: string;
  /** The id that its projection has used. */
  projectionId?: string | undefined;
}

/** Marks the ids that stand for private interrupts, so that a lost one is known for what it is. */
export const OPAQUE_INTERRUPT = "surfacekit-interrupt-";

/** An interrupt that went out under an opaque id. */
export interface PrivateInterrupt {
  /** The agent's own. */
  id: string;
  /** Whether the answer is to be the result of the call with that id. */
  answersCall?: true | undefined;
}

/** What a filter knows before a run's first event. */
export interface Past {
  /** As the client sent it. Absent for a stream that came without one. */
  readonly sent: RunAgentInput | undefined;
  /** What the agent was given. */
  readonly given: Pick<RunAgentInput, "messages" | "state">;
  /** The messages and calls in `given` that the client has never seen. */
  readonly restored: ReadonlySet<Message | ToolCall>;
  /** Private calls that the client sent, and the agent was not given. */
  readonly refused: readonly ToolCall[];
  readonly openCalls: ReadonlyMap<string, OpenCall>;
  /** The keys of the state that projections have set. */
  readonly projectedKeys: readonly string[];
  readonly resumes: boolean;
}
