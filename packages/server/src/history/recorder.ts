import { type AGUIEvent, EventType, type Message } from "@ag-ui/core";
import { createChunkExpander, toInputMessages, Transcript } from "@surfacekit/core";
import { randomId } from "../random-id.ts";
import { callsOf, mapCalls } from "../runs/map-calls.ts";
import type { TerminalEvent } from "../visibility/filter.ts";
import { withCalls } from "../visibility/with-calls.ts";

/** A thread as a run left it. */
export interface Recording {
  /** What an unfiltered client would send next. */
  whole: Message[];
  /** What the client will. */
  visible: Message[];
  /** The messages that the client had before the run. */
  sent: readonly Message[];
  /** The run failed or was cut off, so the client may not have all of `visible`. */
  broken: boolean;
}

/** Parts an id from what makes it unique. JSON can carry it, but no provider's id has one. */
const MARK = "\u0000";
const CUT_OFF = "The run ended before this call returned. It may have run.";

/** Follows a run's messages twice: as the agent said them, and as the client heard them. */
export class Recorder {
  readonly agent = createChunkExpander((event) => this.#record(event));
  readonly client = createChunkExpander((event) => this.#visible.apply(event));
  readonly #whole: Transcript;
  readonly #visible: Transcript;
  readonly #sent: readonly Message[];
  readonly #hides: (toolCallId: string) => boolean;
  /** For each call id in the transcript: how many calls have it, and whether the last is open. */
  readonly #ids = new Map<string, { uses: number; open: boolean; shown: boolean }>();
  /** What stands for a repeated id in the transcript. Null for a call that it has already. */
  readonly #aliases = new Map<string, string | null>();
  /** This run's private calls without a result, and whether their arguments are complete. */
  readonly #unanswered = new Map<string, boolean>();

  constructor(given: readonly Message[], sent: readonly Message[], hides: (id: string) => boolean) {
    this.#whole = new Transcript(given);
    this.#visible = new Transcript(sent);
    this.#sent = sent;
    this.#hides = hides;
    this.#index(given);
    for (const { id } of sent.flatMap(callsOf)) {
      const known = this.#ids.get(id);
      if (known) known.shown = true;
    }
  }

  finish(event: TerminalEvent): Recording {
    this.agent(event);
    const broken = event.type === EventType.RUN_ERROR || event.outcome?.type === "cancelled";
    // A client can mend a call that has no result, but not one that it cannot see.
    const partial = new Set<string>();
    for (const [toolCallId, complete] of broken ? this.#unanswered : []) {
      const result = { messageId: randomId(), toolCallId, content: CUT_OFF };
      if (complete) this.#whole.apply({ type: EventType.TOOL_CALL_RESULT, ...result });
      else partial.add(toolCallId);
    }
    let whole = toInputMessages(this.#whole.messages);
    if (partial.size > 0)
      whole = whole.flatMap(
        (message) =>
          withCalls(
            message,
            callsOf(message).filter(({ id }) => !partial.has(id)),
          ) ?? [],
      );
    if (this.#aliases.size > 0) {
      whole = mapCalls(whole, (call) => ({ ...call, id: unmarked(call.id) }), unmarked);
    }
    return { whole, visible: toInputMessages(this.#visible.messages), sent: this.#sent, broken };
  }

  #record(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TOOL_CALL_START:
        this.#begin(event.toolCallId);
        return this.#apply(event, event.toolCallId);
      case EventType.TOOL_CALL_ARGS:
        return this.#apply(event, event.toolCallId);
      case EventType.TOOL_CALL_END: {
        const alias = this.#aliases.get(event.toolCallId) ?? event.toolCallId;
        if (this.#unanswered.has(alias)) this.#unanswered.set(alias, true);
        return this.#apply(event, event.toolCallId);
      }
      case EventType.TOOL_CALL_RESULT: {
        const known = this.#ids.get(event.toolCallId);
        const toolCallId = this.#aliases.get(event.toolCallId) ?? event.toolCallId;
        if (known) known.open = false;
        this.#unanswered.delete(toolCallId);
        return this.#whole.apply({ ...event, toolCallId });
      }
      case EventType.REASONING_ENCRYPTED_VALUE: {
        const alias = event.subtype === "tool-call" ? this.#aliases.get(event.entityId) : undefined;
        return alias === null
          ? undefined
          : this.#whole.apply({ ...event, entityId: alias ?? event.entityId });
      }
      case EventType.MESSAGES_SNAPSHOT:
        return this.#adopt(event);
      case EventType.RUN_STARTED:
        // Its input is what the transcript began with.
        return;
      default:
        this.#whole.apply(event);
    }
  }

  /**
   * Models repeat ids such as `call_1`, and a transcript would take the new call for the old. That
   * is left to happen only where the client has both, and so does the same.
   */
  #begin(id: string): void {
    const known = this.#ids.get(id);
    const hidden = this.#hides(id);
    const isRepeat = known !== undefined && !known.open && (hidden || !known.shown);
    if (isRepeat) this.#aliases.set(id, id + MARK + known.uses);
    else if (known?.open && known.uses > 1) this.#aliases.set(id, null);
    else if (this.#aliases.has(id)) this.#aliases.set(id, id);
    if (hidden && !known?.open) this.#unanswered.set(this.#aliases.get(id) ?? id, false);
    const uses = (known?.uses ?? 0) + (!known || isRepeat ? 1 : 0);
    this.#ids.set(id, { uses, open: true, shown: !hidden || known?.shown === true });
  }

  #apply(event: AGUIEvent & { toolCallId: string }, id: string): void {
    const alias = this.#aliases.size > 0 ? this.#aliases.get(id) : undefined;
    if (alias !== null)
      this.#whole.apply(alias === undefined ? event : { ...event, toolCallId: alias });
  }

  /** A snapshot replaces the calls, and has the agent's own ids. */
  #adopt(event: AGUIEvent & { messages: Message[] }): void {
    this.#whole.apply(event);
    const before = new Map(this.#ids);
    this.#ids.clear();
    this.#index(event.messages);
    for (const [id, known] of this.#ids) known.shown = before.get(id)?.shown ?? !this.#hides(id);
    for (const id of this.#aliases.keys()) this.#aliases.set(id, id);
    const unanswered = [...this.#unanswered];
    this.#unanswered.clear();
    for (const [alias, complete] of unanswered) {
      if (this.#ids.get(unmarked(alias))?.open) this.#unanswered.set(unmarked(alias), complete);
    }
  }

  #index(messages: readonly Message[]): void {
    const lastQuestion = messages.findLastIndex(({ role }) => role === "user");
    for (const [position, message] of messages.entries()) {
      const answered = message.role === "tool" && this.#ids.get(message.toolCallId);
      if (answered) answered.open = false;
      for (const { id } of callsOf(message)) {
        const uses = (this.#ids.get(id)?.uses ?? 0) + 1;
        this.#ids.set(id, { uses, open: position > lastQuestion, shown: false });
      }
    }
  }
}

function unmarked(id: string): string {
  return id.split(MARK, 1)[0] ?? id;
}
