import { type AGUIEvent, EventType, type ToolMessage } from "@ag-ui/core";
import type { ResultExtension } from "@surfacekit/core";
import type { ProviderMetadata, TextStreamPart, ToolSet } from "ai";
import { encodeSignature, mergeProviderMetadata, type Signature } from "./signature.ts";

type Part<Type> = Extract<TextStreamPart<ToolSet>, { type: Type }>;
type TextPart = Part<"text-start" | "text-delta" | "text-end">;
type ReasoningPart = Part<"reasoning-start" | "reasoning-delta" | "reasoning-end">;

type CompleteCall = Pick<
  Part<"tool-call">,
  "toolCallId" | "toolName" | "input" | "providerExecuted" | "providerMetadata"
>;

interface Passage {
  readonly messageId: string;
  metadata: ProviderMetadata | undefined;
}

/**
 * Writes one step of a model as AG-UI events. The step's text and calls share a message, so that
 * the results follow all of it when the history is sent back.
 */
export class StepWriter {
  readonly #emit: (event: AGUIEvent) => void;
  #messageId: string = crypto.randomUUID();
  #textParts = 0;
  #providerRanTool = false;
  #text: Passage | undefined;
  readonly #thoughts = new Map<string, Passage>();
  /** For each call whose arguments are arriving: how much of them has been written. */
  readonly #streaming = new Map<string, "nothing" | "some" | "not JSON">();
  /** Each one's tool, by id. */
  readonly #unanswered = new Map<string, string>();

  constructor(emit: (event: AGUIEvent) => void) {
    this.#emit = emit;
  }

  text(part: TextPart): void {
    if (part.type === "text-start") this.#textParts++;
    const text = (this.#text ??= this.#startText());
    text.metadata = mergeProviderMetadata(text.metadata, part.providerMetadata);
    if (part.type === "text-end") return this.#endText();
    if (part.type === "text-delta" && part.text) {
      const { messageId } = text;
      this.#emit({ type: EventType.TEXT_MESSAGE_CONTENT, messageId, delta: part.text });
    }
  }

  reasoning(part: ReasoningPart): void {
    const thought = this.#thoughts.get(part.id) ?? this.#startThought(part.id);
    thought.metadata = mergeProviderMetadata(thought.metadata, part.providerMetadata);
    if (part.type === "reasoning-end") return this.#endThought(part.id, thought);
    if (part.type === "reasoning-delta" && part.text) {
      const { messageId } = thought;
      this.#emit({ type: EventType.REASONING_MESSAGE_CONTENT, messageId, delta: part.text });
    }
  }

  startCall(toolCallId: string, toolCallName: string, encoding?: "json" | "text"): void {
    const parentMessageId = this.#messageId;
    this.#streaming.set(toolCallId, encoding === "text" ? "not JSON" : "nothing");
    this.#unanswered.set(toolCallId, toolCallName);
    this.#emit({ type: EventType.TOOL_CALL_START, toolCallId, toolCallName, parentMessageId });
  }

  addArguments(toolCallId: string, delta: string): void {
    const written = this.#streaming.get(toolCallId);
    if (!delta || written === undefined || written === "not JSON") return;
    this.#streaming.set(toolCallId, "some");
    this.#emit({ type: EventType.TOOL_CALL_ARGS, toolCallId, delta });
  }

  /** Some providers send a call whole, with no start or arguments before it. */
  endCall(call: CompleteCall): void {
    const { toolCallId, providerExecuted, providerMetadata: providerOptions } = call;
    if (!this.#streaming.has(toolCallId)) this.startCall(toolCallId, call.toolName);
    if (this.#streaming.get(toolCallId) !== "some") {
      const delta = JSON.stringify(call.input ?? {});
      this.#emit({ type: EventType.TOOL_CALL_ARGS, toolCallId, delta });
    }
    this.#streaming.delete(toolCallId);
    this.#emit({ type: EventType.TOOL_CALL_END, toolCallId });
    if (providerExecuted) this.#providerRanTool = true;
    if (providerOptions || providerExecuted) {
      this.#sign("tool-call", toolCallId, { providerOptions, providerExecuted });
    }
  }

  answer(toolCallId: string, content: ToolMessage["content"], failure?: ResultExtension): void {
    const messageId = crypto.randomUUID();
    const metadata = failure && { metadata: { surfacekit: failure } };
    this.#emit({ type: EventType.TOOL_CALL_RESULT, messageId, toolCallId, content, ...metadata });
    const wasLast = this.#unanswered.delete(toolCallId) && this.#unanswered.size === 0;
    // A provider that ran a tool itself goes on within the step, after the result.
    if (wasLast && this.#providerRanTool) this.#nextMessage();
  }

  /**
   * Ends what is open. A call that was cut short gets a result, so that nobody runs it, and so does
   * a complete one that `isDropped` picks.
   */
  close(isDropped: (toolCallId: string, toolName: string) => boolean): void {
    for (const [id, name] of this.#unanswered) {
      if (!this.#streaming.has(id) && isDropped(id, name)) this.#withdraw(id);
    }
    for (const [id, thought] of this.#thoughts) this.#endThought(id, thought);
    for (const toolCallId of this.#streaming.keys()) {
      this.#emit({ type: EventType.TOOL_CALL_END, toolCallId });
      this.#withdraw(toolCallId);
    }
    this.#streaming.clear();
    this.#unanswered.clear();
    this.#nextMessage();
  }

  #withdraw(toolCallId: string): void {
    const content = "The model's reply was cut short. This call did not run.";
    this.answer(toolCallId, content, { code: "cancelled", mayHaveRun: false });
  }

  #nextMessage(): void {
    this.#endText();
    this.#messageId = crypto.randomUUID();
    this.#textParts = 0;
    this.#providerRanTool = false;
  }

  #startText(): Passage {
    const messageId = this.#messageId;
    this.#emit({ type: EventType.TEXT_MESSAGE_START, messageId, role: "assistant" });
    return { messageId, metadata: undefined };
  }

  #endText(): void {
    if (!this.#text) return;
    const { messageId, metadata } = this.#text;
    this.#text = undefined;
    this.#emit({ type: EventType.TEXT_MESSAGE_END, messageId });
    // OpenAI takes a part's id in place of its text, so joined parts must go back without one.
    const providerOptions = this.#textParts > 1 ? undefined : metadata;
    if (metadata) this.#sign("message", messageId, { providerOptions });
  }

  #startThought(id: string): Passage {
    const messageId = crypto.randomUUID();
    const thought = { messageId, metadata: undefined };
    this.#thoughts.set(id, thought);
    this.#emit({ type: EventType.REASONING_START, messageId });
    this.#emit({ type: EventType.REASONING_MESSAGE_START, messageId, role: "reasoning" });
    return thought;
  }

  #endThought(id: string, { messageId, metadata }: Passage): void {
    this.#thoughts.delete(id);
    this.#emit({ type: EventType.REASONING_MESSAGE_END, messageId });
    if (metadata) this.#sign("message", messageId, { providerOptions: metadata });
    this.#emit({ type: EventType.REASONING_END, messageId });
  }

  #sign(subtype: "message" | "tool-call", entityId: string, signature: Signature): void {
    const encryptedValue = encodeSignature(signature);
    this.#emit({ type: EventType.REASONING_ENCRYPTED_VALUE, subtype, entityId, encryptedValue });
  }
}
