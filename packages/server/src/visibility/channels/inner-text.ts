import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import type { Call } from "../ledger.ts";
import type { Scene } from "../scene.ts";

type TextEvent = AGUIEvent & { messageId: string };

interface Suspect {
  readonly events: AGUIEvent[];
  /** How many calls the run had made when it began. */
  readonly calls: number;
  /** There is evidence that it came from inside a tool. Only a snapshot can clear it. */
  condemned: boolean;
}

/**
 * A model that a private tool calls streams as ordinary text: in a later step than the call, and
 * before its result. Such text waits, and goes out only if it proves to be part of the conversation.
 */
export class InnerText {
  readonly #scene: Scene;
  readonly #suspects = new Map<string, Suspect>();
  /** Oldest first. */
  #undecided: Suspect[] = [];
  readonly #shown = new Set<string>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  start(event: TextEvent): void {
    const id = event.messageId;
    if (!this.#suspects.has(id)) {
      if (this.#shown.has(id) || !this.#insideTool(event)) this.#shown.add(id);
      else this.#suspect(id);
    }
    const named = event.type === EventType.TEXT_MESSAGE_START && this.#scene.names(event.name);
    this.take(named ? { ...event, name: undefined } : event, id);
  }

  /** Any later event of the message with this id. */
  take(event: AGUIEvent, id: string): void {
    const suspect = this.#suspects.size > 0 ? this.#suspects.get(id) : undefined;
    if (suspect) suspect.events.push(event);
    else this.#scene.send(event);
  }

  /** A private tool has returned, so what has waited since its call was said while it ran. */
  condemn({ order }: Call): void {
    const since = this.#undecided.findLastIndex(({ calls }) => calls <= order) + 1;
    for (const suspect of this.#undecided.splice(since)) suspect.condemned = true;
  }

  /** A snapshot has the conversation's own messages, and none of a tool's. */
  witness(messages: readonly Message[]): void {
    if (this.#suspects.size === 0) return;
    for (const { id } of messages) {
      if (this.#release(id)) this.#scene.lateMessages.add(id);
    }
    for (const suspect of this.#undecided) {
      // Snapshots often leave reasoning out, so they say nothing of it.
      if (suspect.events[0]?.type === EventType.TEXT_MESSAGE_START) suspect.condemned = true;
    }
  }

  finish(completed: boolean): void {
    for (const [id, { condemned }] of this.#suspects) {
      if (completed && !condemned) this.#release(id);
      else this.#scene.note("text", id);
    }
    this.#suspects.clear();
    this.#undecided = [];
  }

  #suspect(id: string): void {
    const suspect = { events: [], calls: this.#scene.calls.made.length, condemned: false };
    this.#suspects.set(id, suspect);
    this.#undecided.push(suspect);
  }

  #release(id: string): boolean {
    const suspect = this.#suspects.get(id);
    if (!suspect) return false;
    this.#suspects.delete(id);
    this.#shown.add(id);
    for (const event of suspect.events) this.#scene.send(event);
    return true;
  }

  #insideTool({ messageId, ...event }: TextEvent): boolean {
    const { running, steps } = this.#scene.calls;
    const owner = "subagentRunId" in event ? (event.subagentRunId ?? undefined) : undefined;
    // Mastra begins the id of a message from inside a call with the call's own.
    if (running.size > 0 && this.#scene.tells(messageId) && !this.#scene.calls.latest(messageId))
      return true;
    // They are in the order of their steps.
    for (const call of running) {
      if (call.step === steps) return false;
      if (call.owner === owner && call.holderId !== messageId) return true;
    }
    return false;
  }
}
