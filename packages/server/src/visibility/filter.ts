import { type AGUIEvent, EventType, type RunErrorEvent, type RunFinishedEvent } from "@ag-ui/core";
import type { OpenCall, PrivateInterrupt } from "./past.ts";

export type TerminalEvent = RunFinishedEvent | RunErrorEvent;

/** How a run ended, and what the next one on its thread must know. */
export interface Conclusion {
  /** The public form of the last event. It has not been emitted. */
  event: TerminalEvent;
  /** By opaque id. */
  interrupts: ReadonlyMap<string, PrivateInterrupt>;
  openCalls: ReadonlyMap<string, OpenCall>;
  /** The ids of messages, and the keys of the state, that projections wrote to. */
  projected: { messages: ReadonlySet<string>; keys: readonly string[] };
}

/** Turns an agent's events into a client's. It is synchronous, and never changes an event. */
export interface Filter {
  /** Takes any event but a run's last. */
  push(event: AGUIEvent): void;
  /** Keeps a call private, whatever its tool. Call it before the call's first event. */
  hide(toolCallId: string): void;
  /** Whether the latest call with this id is private. */
  hides(toolCallId: string): boolean;
  /** Emits what was waiting for the end. The server's own errors need no rewording. */
  finish(event: TerminalEvent, author: "agent" | "server"): Conclusion;
}

export function isTerminal(event: AGUIEvent): event is TerminalEvent {
  return event.type === EventType.RUN_FINISHED || event.type === EventType.RUN_ERROR;
}

/** A client takes a stream that just stops for a success, so this ends it. */
export const INCOMPLETE: RunErrorEvent = {
  type: EventType.RUN_ERROR,
  code: "run_incomplete",
  message: "The agent's stream ended before its run did.",
};

/** The event for what an agent threw. Its text is as private as any that the agent sends. */
export function errorEventOf(error: unknown): RunErrorEvent {
  const message = error instanceof Error ? error.message : String(error);
  return { type: EventType.RUN_ERROR, code: "agent_failed", message };
}
