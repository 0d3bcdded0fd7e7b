import {
  type AGUIEvent,
  EventType,
  type StepFinishedEvent,
  type StepStartedEvent,
} from "@ag-ui/core";
import type { Scene } from "../scene.ts";

const keyOf = (event: StepStartedEvent | StepFinishedEvent): string =>
  `${event.subagentRunId ?? ""}\n${event.stepName}`;

/** Graphs name a node after its tool. Such a step's start and finish are removed as a pair. */
export class Steps {
  readonly #scene: Scene;
  readonly #hidden = new Set<string>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  start(event: StepStartedEvent): void {
    this.#scene.calls.steps++;
    if (!this.#scene.tells(event.stepName)) return this.#scene.send(event);
    this.#hidden.add(keyOf(event));
    this.#scene.note("step", event.stepName);
  }

  finish(event: StepFinishedEvent): void {
    if (this.#hidden.size === 0 || !this.#hidden.delete(keyOf(event))) this.#scene.send(event);
  }
}

/**
 * A resumed run starts a tool's step before it sends the call. When nothing says which call that
 * will be, a step waits for its first event that is not state, to see if it is named after it.
 */
export function lookingAhead(
  scene: Scene,
  next: (event: AGUIEvent) => void,
): (event: AGUIEvent) => void {
  if (!scene.host.past.resumes || scene.calls.running.size > 0) return next;
  let waiting: AGUIEvent[] = [];
  let looking = true;
  return (event) => {
    if (!looking) return next(event);
    const isFiller = event.type === EventType.STATE_SNAPSHOT || event.type === EventType.RAW;
    if (isFiller && waiting.length > 0) return void waiting.push(event);
    if (event.type === EventType.TOOL_CALL_START) scene.calls.hideName(event.toolCallName);
    // Once the agent speaks or calls, it is past the point where it was interrupted.
    looking =
      event.type !== EventType.TOOL_CALL_START && event.type !== EventType.TEXT_MESSAGE_START;
    for (const earlier of waiting) next(earlier);
    waiting = event.type === EventType.STEP_STARTED ? [event] : [];
    if (waiting.length === 0) next(event);
  };
}
