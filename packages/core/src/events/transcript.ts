import {
  type ActivityDeltaEvent,
  type ActivitySnapshotEvent,
  type AGUIEvent,
  EventType,
  type Message,
  type Metadata,
  type ReasoningEncryptedValueEvent,
  type ReasoningMessageStartEvent,
  type TextMessageStartEvent,
  type ToolCall,
  type ToolCallResultEvent,
  type ToolCallStartEvent,
  type ToolMessage,
} from "@ag-ui/core";
import { MessageList } from "./message-list.ts";
import { mergeSnapshot } from "./snapshot.ts";
import { patched } from "./state.ts";
import { TextBuffer, type TextMessage } from "./text-buffer.ts";
import { newCall, UnansweredCalls } from "./unanswered.ts";

/**
 * Turns events into the messages that `@ag-ui/client` would hold. Expand chunks first, with
 * `createChunkExpander`. An event's cost does not grow with the history, unless the event repeats
 * it. Neither the history nor the events are changed.
 */
export class Transcript {
  #list: MessageList;
  readonly #unanswered: UnansweredCalls;
  /** For each call that is streaming: whether its next delta replaces an earlier call's text. */
  readonly #streaming = new Map<string, boolean>();
  readonly #keepsAnsweredCalls: boolean;
  readonly #text = new TextBuffer();

  /**
   * @param keepsAnsweredCalls Departs from `@ag-ui/client`, which writes a call over an earlier one
   * with its id. Models repeat ids such as `call_1`.
   */
  constructor(messages: readonly Message[], { keepsAnsweredCalls = false } = {}) {
    this.#keepsAnsweredCalls = keepsAnsweredCalls;
    this.#list = new MessageList(messages);
    this.#unanswered = new UnansweredCalls(messages);
  }

  /** A new array on each read. Later events may still change the messages in it. */
  get messages(): Message[] {
    this.#text.flush();
    return this.#list.toArray();
  }

  /**
   * The complete calls that the events made and left without a result, in order. A call that only
   * the history holds is never among them.
   */
  unansweredCalls(): ToolCall[] {
    return this.#unanswered.list();
  }

  /** The call that events with this id change, and the message that has it. */
  findCall(id: string): { call: ToolCall; holder: Message } | undefined {
    const call = this.#list.findCall(id);
    const holder = this.#list.findHolder(id);
    return call && holder && { call, holder };
  }

  apply(event: AGUIEvent): void {
    if (
      event.type === EventType.TEXT_MESSAGE_CONTENT ||
      event.type === EventType.REASONING_MESSAGE_CONTENT
    ) {
      const message = this.#text.current(event.messageId) ?? this.#findText(event.messageId);
      if (!message) return;
      this.#text.append(message, event.delta);
      return annotate(message, event);
    }
    this.#text.flush();
    switch (event.type) {
      case EventType.TEXT_MESSAGE_START:
      case EventType.REASONING_MESSAGE_START:
        return this.#startText(event);
      case EventType.TEXT_MESSAGE_END:
      case EventType.REASONING_MESSAGE_END:
        return annotate(this.#findText(event.messageId), event);
      case EventType.REASONING_ENCRYPTED_VALUE:
        return this.#sign(event);
      case EventType.ACTIVITY_SNAPSHOT:
        return this.#setActivity(event);
      case EventType.ACTIVITY_DELTA:
        return this.#patchActivity(event);
      case EventType.RUN_STARTED:
        this.#streaming.clear();
        for (const message of event.input?.messages ?? []) {
          if (!this.#list.find(message.id)) this.#list.append(message);
        }
        return;
      default:
        this.#unanswered.apply(event);
        this.#applyToCalls(event);
    }
  }

  #applyToCalls(event: AGUIEvent): void {
    switch (event.type) {
      case EventType.TOOL_CALL_ARGS: {
        const call = this.#list.findCall(event.toolCallId);
        if (!call) return;
        if (this.#streaming.get(call.id)) {
          this.#streaming.set(call.id, false);
          call.function.arguments = "";
        }
        call.function.arguments += event.delta;
        return annotate(call, event);
      }
      case EventType.TOOL_CALL_START:
        return this.#startCall(event);
      case EventType.TOOL_CALL_END: {
        const call = this.#list.findCall(event.toolCallId);
        if (call) this.#streaming.delete(call.id);
        return annotate(call, event);
      }
      case EventType.TOOL_CALL_RESULT:
        return this.#setResult(event);
      case EventType.MESSAGES_SNAPSHOT:
        this.#list = new MessageList(mergeSnapshot(this.messages, event));
    }
  }

  #findText(id: string): TextMessage | undefined {
    const message = this.#list.find(id);
    return message?.role === "activity" ? undefined : message;
  }

  #startText(event: TextMessageStartEvent | ReasoningMessageStartEvent): void {
    const id = event.messageId;
    if (!this.#list.find(id)) {
      const speaker =
        event.type === EventType.TEXT_MESSAGE_START
          ? { role: event.role ?? "assistant", ...(event.name != null && { name: event.name }) }
          : { role: "reasoning" as const };
      attribute(this.#list.append({ id, ...speaker, content: "" }), event);
    }
    annotate(this.#findText(id), event);
  }

  #startCall(event: ToolCallStartEvent): void {
    const { toolCallId, toolCallName, parentMessageId } = event;
    if (this.#keepsAnsweredCalls) this.#list.freeCallId(toolCallId, parentMessageId);
    const known = this.#list.findCall(toolCallId);
    if (!this.#streaming.has(toolCallId)) this.#streaming.set(toolCallId, known !== undefined);
    if (known) {
      known.function.name = toolCallName;
      return annotate(known, event);
    }
    let holder = parentMessageId ? this.#list.find(parentMessageId) : undefined;
    if (holder?.role !== "assistant") {
      const id = holder || !parentMessageId ? toolCallId : parentMessageId;
      holder = this.#list.append({ id, role: "assistant" });
      if (this.#list.find(id) === holder) attribute(holder, event);
    }
    const call = newCall(toolCallId, toolCallName);
    annotate(call, event);
    this.#list.addCall(holder, call);
  }

  #setResult(event: ToolCallResultEvent): void {
    const { messageId: id, toolCallId, content } = event;
    const known = this.#list.findResult(id, toolCallId);
    const result: ToolMessage = known ?? { id, role: "tool", toolCallId, content };
    result.content = content;
    attribute(result, event);
    annotate(result, event);
    if (!known) this.#list.addResult(result);
  }

  #sign({ subtype, entityId, encryptedValue }: ReasoningEncryptedValueEvent): void {
    const target =
      subtype === "tool-call" ? this.#list.findCall(entityId) : this.#findText(entityId);
    if (target) target.encryptedValue = encryptedValue;
  }

  #setActivity(event: ActivitySnapshotEvent): void {
    const { messageId: id, activityType, content } = event;
    const known = this.#list.find(id);
    if (known && event.replace === false) {
      if (known.role === "activity") annotate(known, event);
      return;
    }
    const fresh: Message = { id, role: "activity", activityType, content };
    const activity = known?.role === "activity" ? Object.assign(known, fresh) : fresh;
    attribute(activity, event);
    annotate(activity, event);
    if (!known) {
      this.#list.append(activity);
    } else if (known !== activity) {
      this.#list = new MessageList(this.messages.map((held) => (held === known ? activity : held)));
    }
  }

  #patchActivity(event: ActivityDeltaEvent): void {
    const activity = this.#list.find(event.messageId);
    if (activity?.role !== "activity") return;
    annotate(activity, event);
    const content = patched(activity.content, event.patch);
    if (content !== undefined)
      Object.assign(activity, { content, activityType: event.activityType });
  }
}

function annotate(target: { metadata?: Metadata } | undefined, { metadata }: AGUIEvent): void {
  if (target && metadata != null) target.metadata = { ...target.metadata, ...metadata };
}

function attribute(message: Message, { subagentRunId }: { subagentRunId?: string }): void {
  if (subagentRunId != null) message.subagentRunId = subagentRunId;
  else if ("subagentRunId" in message) delete message.subagentRunId;
}
