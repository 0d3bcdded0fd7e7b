import {
  type AGUIEvent,
  EventType,
  type Message,
  type RunAgentInput,
  type ToolCall,
  type ToolMessage,
} from "@ag-ui/core";
import { createChunkExpander, type Json, nextState } from "@surfacekit/core";
import { CallIds } from "./call-ids.ts";
import { LazyTranscript } from "./lazy-transcript.ts";
import type { RunTools } from "./run-tools.ts";
import { Withheld } from "./withheld.ts";

/** Who gets a run's events, apart from the last. */
export interface Audience {
  push(event: AGUIEvent): void;
  /** Returns a promise while it is too far behind for more. */
  wait(): Promise<void> | undefined;
  /** Keeps a call that is about to be pushed from the client, which would execute it. */
  hide(toolCallId: string): void;
}

/** Records what is said in a run, across its steps, and passes it on to the audience. */
export class Conversation {
  readonly ids: CallIds;
  state: unknown;
  /** The ids of the calls whose arguments have not ended. */
  readonly openCalls = new Set<string>();
  readonly #tools: RunTools;
  readonly #audience: Audience;
  readonly #withheld: Withheld | undefined;
  readonly #expand = createChunkExpander((event) => this.#record(event));
  readonly #transcript: LazyTranscript;
  /** A result's event has no place for these. */
  readonly #errors = new Map<string, string>();

  constructor(input: RunAgentInput, tools: RunTools, audience: Audience) {
    this.ids = new CallIds(input.messages, tools.mayContinue);
    this.state = input.state;
    this.#tools = tools;
    this.#audience = audience;
    this.#transcript = new LazyTranscript(input.messages, tools.mayContinue);
    if (!tools.anyGated) return;
    const mayHold = (name: string): boolean => tools.isGated(name);
    this.#withheld = new Withheld(input.messages, mayHold, (event) => audience.push(event));
  }

  /** All of it, as the agent knows it. */
  get messages(): Message[] {
    const messages = this.#transcript.built.messages.map((message) => {
      const error = this.#errors.get(message.id);
      return error === undefined ? message : { ...message, error };
    });
    return this.ids.restore(messages);
  }

  /** Takes any of the agent's events but those that end a step. */
  take(original: AGUIEvent): void {
    const event = this.ids.translate(original);
    this.#expand(event);
    // With nothing to withhold, the audience gets the stream as it came, chunks and all.
    if (!this.#withheld) this.#audience.push(event);
  }

  /** Ends the chunked streams that a step left open. */
  endStep(): void {
    this.#expand({ type: EventType.RUN_ERROR, message: "" });
  }

  /** The complete calls that wait for a result. */
  waiting(): ToolCall[] {
    return this.#transcript.unansweredCalls();
  }

  isWithheld(toolCallId: string): boolean {
    return this.#withheld?.holds(toolCallId) ?? false;
  }

  /** Lets a withheld call through, with an approver's arguments if there are any. */
  release(toolCallId: string, editedArgs?: Json): void {
    const place = this.#transcript.built.findCall(toolCallId);
    if (!place) return;
    if (editedArgs !== undefined) place.call.function.arguments = JSON.stringify(editedArgs);
    this.#withheld?.release(place.call, place.holder);
  }

  /** Tells the audience of the server's result for a call. */
  announce(result: ToolMessage): void {
    this.releaseAnswered(result.toolCallId);
    this.#audience.push(resultEvent(result));
  }

  /** Adds the server's result to what the agent gets next. */
  record(result: ToolMessage): void {
    if (result.error !== undefined) this.#errors.set(result.id, result.error);
    this.ids.answer(result.toolCallId);
    this.#transcript.apply(resultEvent(result));
  }

  /** An inline call that has a result without having passed the gate must not reach its client. */
  releaseAnswered(toolCallId: string): void {
    if (!this.isWithheld(toolCallId)) return;
    const name = this.#transcript.built.findCall(toolCallId)?.call.function.name ?? "";
    if (this.#tools.asClientSees(name)?.origin === "inline") this.#audience.hide(toolCallId);
    this.release(toolCallId);
  }

  #record(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.RUN_ERROR:
        return;
      case EventType.TOOL_CALL_START:
        this.#tools.noteCall(event.toolCallName);
        this.openCalls.add(event.toolCallId);
        break;
      case EventType.TOOL_CALL_END:
        this.openCalls.delete(event.toolCallId);
        break;
      case EventType.TOOL_CALL_RESULT:
        this.releaseAnswered(event.toolCallId);
        break;
      case EventType.STATE_SNAPSHOT:
      case EventType.STATE_DELTA:
        this.state = nextState(this.state ?? {}, event);
    }
    this.#transcript.apply(event);
    this.#withheld?.push(event);
    if (event.type === EventType.MESSAGES_SNAPSHOT) this.#releaseAnsweredIn(event.messages);
  }

  #releaseAnsweredIn(snapshot: readonly Message[]): void {
    for (const message of snapshot) {
      if (message.role === "tool" && this.isWithheld(message.toolCallId)) this.announce(message);
    }
  }
}

function resultEvent({ id: messageId, toolCallId, content, metadata }: ToolMessage): AGUIEvent {
  const result = { messageId, toolCallId, content, ...(metadata && { metadata }) };
  return { type: EventType.TOOL_CALL_RESULT, role: "tool", ...result };
}
