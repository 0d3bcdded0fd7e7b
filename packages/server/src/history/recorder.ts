import {
  type AGUIEvent,
  EventType,
  type Message,
  type MessagesSnapshotEvent,
  type ToolCall,
  type ToolCallStartEvent,
} from "@ag-ui/core";
import { createChunkExpander, toInputMessages, Transcript } from "@surfacekit/core";
import { callsOf, withCalls } from "../messages.ts";
import { randomId } from "../random-id.ts";
import type { TerminalEvent } from "../visibility/filter.ts";
import { Marks, removeMarks } from "./marks.ts";

/** The end of a thread as a run left it: from the last question on, or all of it. */
export interface Recording {
  /** What an unfiltered client would send next. */
  whole: Message[];
  /** What the client will. */
  visible: Message[];
  /** What the client had of it before the run. */
  sent: readonly Message[];
  /** The client's messages before all these, which the run left alone. */
  earlier: readonly Message[];
  /** The run failed or was cut off, so the client may not have all of `visible`. */
  broken: boolean;
}

interface Start {
  /** What the agent got, and the parts of that which the client lacks. */
  given: readonly Message[];
  restored: ReadonlySet<Message | ToolCall>;
  sent: readonly Message[];
}

const CUT_OFF = "The run ended before this call returned. It may have run.";

/**
 * Follows a run's messages twice: as the agent said them, and as the client heard them. Earlier
 * turns are left out until an event refers to one, so that a long thread costs most runs nothing.
 */
export class Recorder {
  readonly agent = createChunkExpander((event) => this.#said(event));
  readonly client = createChunkExpander((event) => this.#heard(event));
  readonly #start: Start;
  readonly #hides: (toolCallId: string) => boolean;
  readonly #marks = new Marks();
  /** This run's private calls, and whether their arguments are complete. */
  readonly #made = new Map<string, boolean>();
  #whole: Transcript;
  #visible: Transcript;
  /** How many of the given messages, and of the sent ones, are left out. */
  #skipped: { given: number; sent: number; ids?: Set<string> };
  #lastSnapshot: readonly Message[] = [];

  constructor(start: Start, hides: (toolCallId: string) => boolean) {
    const { given, sent, restored } = start;
    const question = given.findLastIndex(
      (message) => message.role === "user" && !restored.has(message),
    );
    const asSent = sent.findLastIndex(({ id }) => id === given[question]?.id);
    this.#skipped = { given: Math.max(question, 0), sent: Math.max(asSent, 0) };
    this.#start = start;
    this.#hides = hides;
    const turn = this.#marks.apply(given.slice(this.#skipped.given), (call) => restored.has(call));
    this.#whole = new Transcript(turn);
    this.#visible = new Transcript(sent.slice(this.#skipped.sent));
  }

  /** Whether a private call of an earlier run still has no result. */
  awaits(toolCallId: string): boolean {
    return this.#marks.isOpen(toolCallId) && !this.#made.has(toolCallId);
  }

  finish(event: TerminalEvent): Recording {
    this.agent(event);
    const broken = event.type === EventType.RUN_ERROR || event.outcome?.type === "cancelled";
    // A client can mend a call that has no result, but not one that it cannot see.
    const partial = new Set<string>();
    for (const [id, complete] of broken ? this.#made : []) {
      if (!this.#marks.isOpen(id)) continue;
      const result = { messageId: randomId(), toolCallId: this.#marks.of(id), content: CUT_OFF };
      if (complete) this.#whole.apply({ type: EventType.TOOL_CALL_RESULT, ...result });
      else partial.add(result.toolCallId);
    }
    const whole = toInputMessages(this.#whole.messages).flatMap((message) => {
      if (partial.size === 0) return message;
      return (
        withCalls(
          message,
          callsOf(message).filter(({ id }) => !partial.has(id)),
        ) ?? []
      );
    });
    const { sent } = this.#start;
    return {
      whole: removeMarks(whole),
      visible: toInputMessages(this.#visible.messages),
      sent: sent.slice(this.#skipped.sent),
      earlier: sent.slice(0, this.#skipped.sent),
      broken,
    };
  }

  #heard(event: AGUIEvent): void {
    if (event.type === EventType.RUN_STARTED) return;
    if (event.type === EventType.MESSAGES_SNAPSHOT) this.#lastSnapshot = event.messages;
    this.#reach(event);
    this.#visible.apply(event);
  }

  #said(event: AGUIEvent): void {
    this.#reach(event);
    switch (event.type) {
      case EventType.TOOL_CALL_START:
        return this.#begin(event);
      case EventType.TOOL_CALL_END:
        if (this.#made.has(event.toolCallId)) this.#made.set(event.toolCallId, true);
        return this.#applyMarked(event);
      case EventType.TOOL_CALL_RESULT:
        this.#marks.answer(event.toolCallId);
        return this.#applyMarked(event);
      case EventType.TOOL_CALL_ARGS:
        return this.#applyMarked(event);
      case EventType.REASONING_ENCRYPTED_VALUE: {
        const { subtype, entityId: id } = event;
        return this.#whole.apply({
          ...event,
          entityId: subtype === "tool-call" ? this.#marks.of(id) : id,
        });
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

  #begin(event: ToolCallStartEvent): void {
    const id = event.toolCallId;
    const hidden = this.#hides(id);
    // A call with no parent gives its message its id, which should be the agent's and not a mark.
    const parentMessageId =
      event.parentMessageId ?? (hidden && !this.#marks.has(id) ? id : undefined);
    if (hidden && !this.#marks.isOpen(id)) this.#made.set(id, false);
    this.#marks.begin(id, hidden);
    this.#whole.apply({ ...event, toolCallId: this.#marks.of(id), parentMessageId });
  }

  #applyMarked(event: AGUIEvent & { toolCallId: string }): void {
    const toolCallId = this.#marks.of(event.toolCallId);
    this.#whole.apply(toolCallId === event.toolCallId ? event : { ...event, toolCallId });
  }

  /** The filter has just sent its form of this snapshot, which shows what is private in it. */
  #adopt(event: MessagesSnapshotEvent): void {
    const shown = new Map(this.#lastSnapshot.map((message) => [message.id, callsOf(message)]));
    const messages = this.#marks.apply(
      event.messages,
      (call, holder) => !shown.get(holder.id)?.some(({ id }) => id === call.id),
    );
    this.#whole.apply({ ...event, messages });
  }

  /** Takes the earlier turns in, if this event could change one of them. */
  #reach(event: AGUIEvent): void {
    if (this.#skipped.given + this.#skipped.sent === 0 || !this.#refersBack(event)) return;
    const { given, sent, restored } = this.#start;
    const earlier = this.#marks.applyBefore(given.slice(0, this.#skipped.given), (call) =>
      restored.has(call),
    );
    this.#whole = new Transcript([...earlier, ...this.#whole.messages]);
    this.#visible = new Transcript([
      ...sent.slice(0, this.#skipped.sent),
      ...this.#visible.messages,
    ]);
    this.#skipped = { given: 0, sent: 0 };
  }

  #refersBack(event: AGUIEvent): boolean {
    switch (event.type) {
      case EventType.MESSAGES_SNAPSHOT:
        return true;
      case EventType.TEXT_MESSAGE_START:
      case EventType.REASONING_MESSAGE_START:
        return this.#isEarlier(event.messageId);
      case EventType.TOOL_CALL_START:
        return this.#isEarlier(event.toolCallId) || this.#isEarlier(event.parentMessageId ?? "");
      case EventType.TOOL_CALL_RESULT:
        return this.#isEarlier(event.toolCallId);
      case EventType.REASONING_ENCRYPTED_VALUE:
        return this.#isEarlier(event.entityId);
      default:
        return false;
    }
  }

  #isEarlier(id: string): boolean {
    if (!this.#skipped.ids) {
      const ids = (this.#skipped.ids = new Set());
      for (const message of this.#start.given.slice(0, this.#skipped.given)) {
        ids.add(message.id);
        for (const call of callsOf(message)) ids.add(call.id);
      }
    }
    return this.#skipped.ids.has(id);
  }
}
