import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import { callsOf, mapCalls } from "../messages.ts";
import { randomId } from "../random-id.ts";

/**
 * Gives a call an alias when its id has been used and answered before. Models repeat ids such as
 * `call_1`, and a client would take the new call for the old one. The agent never sees an alias.
 */
export class CallIds {
  readonly #enabled: boolean;
  /** For each of the agent's ids: what stands for it, at each of its uses. */
  readonly #uses = new Map<string, string[]>();
  readonly #answered = new Set<string>();
  readonly #originals = new Map<string, string>();

  /** When not `enabled`, a stream passes as it is: a run of one step needs no aliases. */
  constructor(history: readonly Message[], enabled: boolean) {
    this.#enabled = enabled;
    for (const message of history) {
      if (message.role === "tool") this.#answered.add(message.toolCallId);
      for (const { id } of callsOf(message)) this.#use(id, id);
    }
  }

  /** What stands for the agent's id now. */
  aliasOf(id: string): string {
    return this.#uses.get(id)?.at(-1) ?? id;
  }

  originalOf(alias: string): string {
    return this.#originals.get(alias) ?? alias;
  }

  /** Whether the latest use of the agent's id has a result. */
  isAnswered(id: string): boolean {
    return this.#answered.has(id);
  }

  /** Notes a result that did not come from the agent. */
  answer(alias: string): void {
    this.#answered.add(this.originalOf(alias));
  }

  /** The messages with the agent's own ids. */
  restore(messages: Message[]): Message[] {
    if (this.#originals.size === 0) return messages;
    const original = (alias: string): string => this.originalOf(alias);
    return mapCalls(messages, (call) => ({ ...call, id: original(call.id) }), original);
  }

  /** One of the agent's events, with aliases. */
  translate(event: AGUIEvent): AGUIEvent {
    switch (event.type) {
      case EventType.TOOL_CALL_START:
      case EventType.TOOL_CALL_CHUNK:
        if (event.toolCallId != null) this.#begin(event.toolCallId);
        return this.#aliased(event, "toolCallId");
      case EventType.TOOL_CALL_RESULT:
        this.#answered.add(event.toolCallId);
        return this.#aliased(event, "toolCallId");
      case EventType.TOOL_CALL_ARGS:
      case EventType.TOOL_CALL_END:
        return this.#aliased(event, "toolCallId");
      case EventType.REASONING_ENCRYPTED_VALUE:
        return event.subtype === "tool-call" ? this.#aliased(event, "entityId") : event;
      case EventType.SUBAGENT_STARTED:
        return this.#aliased(event, "parentToolCallId");
      case EventType.MESSAGES_SNAPSHOT:
        this.#beginRepeatsIn(event.messages);
        return this.#originals.size > 0 ? { ...event, messages: this.#all(event.messages) } : event;
      default:
        return event;
    }
  }

  #begin(id: string): void {
    if (this.#enabled && this.#answered.has(id)) {
      const alias = `call_${randomId()}`;
      this.#originals.set(alias, id);
      this.#use(id, alias);
    } else if (!this.#uses.has(id)) this.#use(id, id);
  }

  /** An agent may make a call in a snapshot alone: one more use of an id, with no result after it. */
  #beginRepeatsIn(snapshot: readonly Message[]): void {
    if (!this.#enabled) return;
    const counts = new Map<string, number>();
    const answered = new Set<string>();
    const repeated = new Set<string>();
    for (const message of snapshot) {
      if (message.role === "tool") {
        answered.add(message.toolCallId);
        repeated.delete(message.toolCallId);
      }
      for (const { id } of callsOf(message)) {
        counts.set(id, (counts.get(id) ?? 0) + 1);
        if (answered.has(id)) repeated.add(id);
      }
    }
    for (const [id, count] of counts) {
      const uses = this.#uses.get(id);
      if (!uses) this.#uses.set(id, [id]);
      else if (repeated.has(id) && count > uses.length) this.#begin(id);
    }
  }

  #use(id: string, alias: string): void {
    const uses = this.#uses.get(id);
    if (uses) uses.push(alias);
    else this.#uses.set(id, [alias]);
    this.#answered.delete(id);
  }

  #aliased<Key extends string, Event extends Partial<Record<Key, string>>>(
    event: Event,
    key: Key,
  ): Event {
    const id = event[key];
    const alias = id == null ? id : this.aliasOf(id);
    return alias === id ? event : { ...event, [key]: alias };
  }

  /** Matches a snapshot's uses of each id with the known ones. It may have left out the oldest. */
  #all(snapshot: readonly Message[]): Message[] {
    const repeats = Map.groupBy(snapshot.flatMap(callsOf), ({ id }) => id);
    const positions = new Map<string, number>();
    const current = (id: string): string => this.#uses.get(id)?.[positions.get(id) ?? -1] ?? id;
    return mapCalls(
      snapshot,
      (call) => {
        const { id } = call;
        const omitted = (this.#uses.get(id)?.length ?? 0) - (repeats.get(id)?.length ?? 0);
        positions.set(id, (positions.get(id) ?? Math.max(omitted, 0) - 1) + 1);
        return { ...call, id: current(id) };
      },
      current,
    );
  }
}
