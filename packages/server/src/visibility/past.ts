import type { Message, RunAgentInput, ToolCall } from "@ag-ui/core";

/** A private call that a run left without a result. */
export interface OpenCall {
  /** As the agent called it. */
  name: string;
  /** The id that its projection has used. */
  projectionId?: string | undefined;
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
  readonly resumes: boolean;
}
