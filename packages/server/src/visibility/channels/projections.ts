import { type AGUIEvent, EventType } from "@ag-ui/core";
import { parseArguments, parseJson } from "../../json.ts";
import { randomId } from "../../random-id.ts";
import type { Call } from "../ledger.ts";
import type { ProjectedCall, ProjectedFailure, Projection } from "../projection.ts";
import type { Scene } from "../scene.ts";
import type { State } from "./state.ts";

/** Calls a projection's hooks: `start`, and then exactly one of `result` and `error`. */
export class Projections {
  /** The ids of the messages that their events were about. */
  readonly messages = new Set<string>();
  readonly #scene: Scene;
  readonly #state: State;
  readonly #started = new Set<Call>();
  readonly #settled = new Set<Call>();

  constructor(scene: Scene, state: State) {
    this.#scene = scene;
    this.#state = state;
  }

  start(call: Call): void {
    if (!this.#projectionOf(call) || this.#started.has(call)) return;
    this.#started.add(call);
    this.#run(call, (projection, about) => projection.start?.(about));
  }

  settle(call: Call, content: unknown, failed: boolean): void {
    if (!this.#projectionOf(call) || this.#settled.has(call)) return;
    if (failed)
      return this.#fail(call, "failed", typeof content === "string" ? content : undefined);
    this.#started.delete(call);
    this.#settled.add(call);
    const parsed = typeof content === "string" ? parseJson(content) : undefined;
    const result = parsed === undefined ? content : parsed;
    this.#run(call, (projection, about) => projection.result?.({ ...about, result }));
  }

  /** Whether a call has had its `start`, in this run or the one that it resumes, and no end. */
  awaits(call: Call): boolean {
    return this.#started.has(call) || (call.projectionId !== undefined && !call.answered);
  }

  /** Ends every projection that is still open. */
  finish(error: string | undefined): void {
    for (const call of this.#started) {
      this.#fail(call, error === undefined ? "interrupted" : "failed", error);
    }
  }

  #fail(call: Call, reason: ProjectedFailure, error: string | undefined): void {
    this.#started.delete(call);
    if (reason === "failed") this.#settled.add(call);
    this.#run(call, (projection, about) => projection.error?.({ ...about, reason, error }));
  }

  #projectionOf(call: Call): Projection | undefined {
    return call.verdict === "private" ? this.#scene.rules.projections.get(call.name) : undefined;
  }

  #run(
    call: Call,
    hook: (projection: Projection, about: ProjectedCall) => readonly AGUIEvent[] | undefined,
  ): void {
    const { host } = this.#scene;
    const projection = this.#projectionOf(call);
    const id = (call.projectionId ??= randomId());
    const args = parseArguments(call.args);
    let events: readonly AGUIEvent[];
    try {
      events = (projection && hook(projection, { id, name: call.name, args })) ?? [];
      if (!Array.isArray(events) || !events.every(isEvent)) {
        throw new TypeError(
          `The projection of "${call.name}" must return an array of AG-UI events.`,
        );
      }
    } catch (error) {
      return void host.report(error, "policy");
    }
    for (const event of events) {
      const isState =
        event.type === EventType.STATE_SNAPSHOT || event.type === EventType.STATE_DELTA;
      if ("messageId" in event && event.messageId) this.messages.add(event.messageId);
      if ("toolCallName" in event)
        this.messages.add(event.parentMessageId ?? event.toolCallId ?? "");
      if (isState) this.#state.project(event);
      else host.emit(event);
    }
  }
}

function isEvent(event: AGUIEvent | undefined): boolean {
  return (
    event?.type !== undefined &&
    Object.hasOwn(EventType, event.type) &&
    !event.type.startsWith("RUN_")
  );
}
