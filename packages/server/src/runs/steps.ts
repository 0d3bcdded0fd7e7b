import { type AGUIEvent, EventType, type RunStartedEvent, type TokenUsage } from "@ag-ui/core";
import type { TerminalEvent } from "../visibility/filter.ts";
import type { Audience, Conversation } from "./conversation.ts";
import type { EventSink } from "./invoke.ts";

/** Merges the runs that an agent streams into one: the first start, and none of the endings. */
export class Steps implements EventSink {
  /** How many times the agent has been invoked. */
  count = 0;
  readonly usage: TokenUsage[] = [];
  readonly #conversation: Pick<Conversation, "take">;
  readonly #audience: Audience;
  #start: RunStartedEvent;
  #announced = false;
  #phase: "silent" | "bare" | "running" | "ended" = "silent";
  #last: TerminalEvent | undefined;

  constructor(ids: RunIds, conversation: Pick<Conversation, "take">, audience: Audience) {
    this.#start = { type: EventType.RUN_STARTED, threadId: ids.threadId, runId: ids.runId };
    this.#conversation = conversation;
    this.#audience = audience;
  }

  /** As the audience knows the run. */
  get ids(): RunIds {
    return { threadId: this.#start.threadId, runId: this.#start.runId };
  }

  /** The event with which the agent ended this step, if it did. */
  get last(): TerminalEvent | undefined {
    return this.#last;
  }

  /** Whether this step had events and no `RUN_STARTED`, so that it owes no `RUN_FINISHED`. */
  get isBare(): boolean {
    return this.#phase === "bare";
  }

  begin(): void {
    this.count++;
    this.#phase = "silent";
    this.#last = undefined;
  }

  /** Starts the run for the audience, unless the agent has. */
  announce(): void {
    if (this.#announced) return;
    this.#announced = true;
    this.#conversation.take(this.#start);
  }

  take(event: AGUIEvent): void {
    switch (event?.type) {
      case EventType.RUN_STARTED:
        if (!this.#announced) this.#start = { ...this.#start, ...event };
        this.#phase = "running";
        this.#last = undefined;
        return this.announce();
      case EventType.RUN_FINISHED:
      case EventType.RUN_ERROR:
        this.#phase = "ended";
        this.#last = event;
        this.usage.push(...(event.usage ?? []));
        return;
      case undefined:
        throw new TypeError("The agent yielded something that is not an AG-UI event.");
    }
    if (this.#phase === "ended") return;
    if (this.#phase === "silent") {
      this.#phase = "bare";
      this.announce();
    }
    this.#conversation.take(event);
  }

  wait(): Promise<void> | undefined {
    return this.#audience.wait();
  }
}

interface RunIds {
  readonly threadId: string;
  readonly runId: string;
}
