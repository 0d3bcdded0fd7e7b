import {
  aggregateTokenUsage,
  type AGUIEvent,
  EventType,
  type Interrupt,
  type RunFinishedOutcome,
  type TokenUsage,
  tokenUsageFromAiSdkUsage,
  type ToolMessage,
} from "@ag-ui/core";
import {
  type CallErrorCode,
  type Json,
  type ResultExtension,
  SurfaceError,
} from "@surfacekit/core";
import { type FinishReason, NoSuchToolError, type TextStreamPart, type ToolSet } from "ai";
import { bindingOf } from "./bindings.ts";
import { fromModelOutput, toText } from "./content.ts";
import { StepWriter } from "./step-writer.ts";
import { isGated, Withheld } from "./withheld.ts";

type Part = TextStreamPart<ToolSet>;
type PartOf<Type> = Extract<Part, { type: Type }>;

interface RunIds {
  readonly threadId: string;
  readonly runId: string;
}

const DENIED = "The call was denied. It did not run.";
const CUT_SHORT: ReadonlySet<FinishReason> = new Set(["length", "content-filter", "error"]);

/** Writes the parts of a `streamText` result as AG-UI events, to be taken after each. */
export class RunWriter {
  readonly #ids: RunIds;
  readonly #tools: ToolSet;
  readonly #events: AGUIEvent[] = [];
  readonly #step = new StepWriter((event) => this.#events.push(event));
  readonly #withheld = new Withheld((call) => this.#step.endCall(call));
  readonly #usage: TokenUsage[] = [];
  readonly #interrupts: Interrupt[] = [];
  /** The calls that the AI SDK refused, with what a model is told of each. */
  readonly #refusals = new Map<string, SurfaceError>();

  constructor(ids: RunIds, tools: ToolSet) {
    this.#ids = ids;
    this.#tools = tools;
  }

  take(): AGUIEvent[] {
    return this.#events.splice(0);
  }

  /** While a call waits for the gate: resolves when there are events to take without a new part. */
  nextRelease(): Promise<undefined> | undefined {
    return this.#events.length > 0 ? Promise.resolve(undefined) : this.#withheld.nextRelease();
  }

  usage(): { usage?: TokenUsage[] } {
    return this.#usage.length > 0 ? { usage: aggregateTokenUsage(this.#usage) } : {};
  }

  /** Only calls and results need waiting for. */
  write(part: Part): Promise<void> | void {
    switch (part.type) {
      case "text-delta":
      case "text-start":
      case "text-end":
        return this.#step.text(part);
      case "reasoning-delta":
      case "reasoning-start":
      case "reasoning-end":
        return this.#step.reasoning(part);
      case "tool-input-start": {
        const { approve, clientName = part.toolName } = bindingOf(part.toolMetadata) ?? {};
        if (approve || isGated(part.toolMetadata)) return;
        return this.#step.startCall(part.id, clientName, part.inputEncoding);
      }
      case "tool-input-delta":
        return this.#step.addArguments(part.id, part.delta);
      case "tool-call":
        return this.#call(part);
      case "tool-result":
        return this.#result(part);
      case "tool-error":
        return this.#fail(part.toolCallId, part.error);
      case "tool-output-denied":
        return this.#fail(part.toolCallId, new SurfaceError("denied", DENIED));
      case "tool-approval-request": {
        const { approvalId: id, toolCall, isAutomatic } = part;
        const interrupt = { id, reason: "tool_call", toolCallId: toolCall.toolCallId };
        if (isAutomatic) return;
        this.#interrupts.push(interrupt);
        return this.#withheld.release(toolCall.toolCallId);
      }
      case "file":
        // An assistant's message holds only text.
        this.#events.push({
          type: EventType.ACTIVITY_SNAPSHOT,
          messageId: crypto.randomUUID(),
          activityType: "file",
          content: { mimeType: part.file.mediaType, data: part.file.base64 },
        });
        return;
      case "reset-step":
        this.#withheld.drop();
        return this.#step.close(() => true);
      case "finish-step":
        return this.#finishStep(part);
      case "finish": {
        const interrupts = this.#interrupts;
        return this.#finish(interrupts.length > 0 ? { type: "interrupt", interrupts } : undefined);
      }
      case "abort":
        return this.#finish({ type: "cancelled" });
      case "error":
        throw part.error;
    }
  }

  async #call(part: PartOf<"tool-call">): Promise<void> {
    const { toolCallId } = part;
    const { approve, clientName: toolName = part.toolName } = bindingOf(part.toolMetadata) ?? {};
    if (part.invalid) this.#refusals.set(toolCallId, refusalOf(part.error));
    else if (isGated(part.toolMetadata)) return this.#withheld.hold(part);
    if (part.invalid || !approve) return this.#step.endCall({ ...part, toolName });
    try {
      const approval = await approve({ toolCallId, args: part.input as Json });
      this.#step.endCall({ ...part, toolName, input: approval?.args ?? part.input });
    } catch (error) {
      this.#step.endCall({ ...part, toolName });
      this.#fail(toolCallId, error);
    }
  }

  async #result(part: PartOf<"tool-result">): Promise<void> {
    if (part.preliminary) return;
    const { toolCallId, input, output } = part;
    this.#withheld.release(toolCallId);
    if (bindingOf(part.toolMetadata)) {
      return this.#step.answer(toolCallId, output as ToolMessage["content"]);
    }
    const forModel = await this.#tools[part.toolName]?.toModelOutput?.({
      toolCallId,
      input,
      output,
    });
    this.#step.answer(toolCallId, forModel ? fromModelOutput(forModel) : toText(output));
  }

  #fail(toolCallId: string, thrown: unknown): void {
    const error = this.#refusals.get(toolCallId) ?? thrown;
    this.#refusals.delete(toolCallId);
    this.#withheld.release(toolCallId);
    const failure: ResultExtension =
      error instanceof SurfaceError
        ? { code: error.code as CallErrorCode, mayHaveRun: error.mayHaveRun }
        : { code: "tool_failed", mayHaveRun: true };
    this.#step.answer(toolCallId, messageOf(error), failure);
  }

  /**
   * The AI SDK runs no tool of a reply that ended badly. Left without a result, such a call would
   * be taken for one that a client is to execute.
   */
  #finishStep({ usage, response, finishReason }: PartOf<"finish-step">): void {
    const used = tokenUsageFromAiSdkUsage(usage, { model: response.modelId });
    if (used) this.#usage.push(used);
    this.#withheld.drop();
    const ranTools = finishReason === "stop" || finishReason === "tool-calls";
    this.#step.close((id, name) => {
      if (ranTools || this.#interrupts.some(({ toolCallId }) => toolCallId === id)) return false;
      return CUT_SHORT.has(finishReason) || this.#tools[name]?.execute !== undefined;
    });
  }

  #finish(outcome: RunFinishedOutcome | undefined): void {
    this.#withheld.drop();
    this.#step.close(() => false);
    const ending = { ...(outcome && { outcome }), ...this.usage() };
    this.#events.push({ type: EventType.RUN_FINISHED, ...this.#ids, ...ending });
  }
}

/** The AI SDK's own words for an unknown tool list all the others, private ones included. */
function refusalOf(error: unknown): SurfaceError {
  return NoSuchToolError.isInstance(error)
    ? new SurfaceError("unknown_tool", `There is no tool ${JSON.stringify(error.toolName)}.`)
    : new SurfaceError("invalid_arguments", messageOf(error));
}

function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : toText(error);
}
