import { type AGUIEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { TextStreamPart, ToolSet } from "ai";
import { RunWriter } from "./run-writer.ts";

/** A run's input will do. */
export interface ToAgUiEventsOptions {
  threadId?: string | undefined;
  runId?: string | undefined;
  /** With the `ToolSet`, a result's content is what its tool's `toModelOutput` gave the model. */
  tools?: ToolSet | RunAgentInput["tools"] | undefined;
  /** Words the `RUN_ERROR` for a failure. By default it says nothing of the cause. */
  onError?: ((error: unknown) => string) | undefined;
}

/**
 * Converts a `streamText` result into one AG-UI run: text, reasoning, calls, results, provider
 * signatures, generated files and usage. An aborted stream finishes as `cancelled`.
 *
 * @example
 * yield* toAgUiEvents(streamText({ model, ...toModelPrompt(input), tools }), input);
 */
export async function* toAgUiEvents<Tools extends ToolSet>(
  result: { readonly stream: AsyncIterable<TextStreamPart<Tools>> },
  options: ToAgUiEventsOptions = {},
): AsyncGenerator<AGUIEvent, void> {
  const { threadId = crypto.randomUUID(), runId = crypto.randomUUID(), tools } = options;
  const { onError = () => "The model call failed." } = options;
  const run = new RunWriter({ threadId, runId }, Array.isArray(tools) ? {} : (tools ?? {}));
  yield { type: EventType.RUN_STARTED, threadId, runId };
  const parts = (result.stream as AsyncIterable<TextStreamPart<ToolSet>>)[Symbol.asyncIterator]();
  try {
    for (;;) {
      const reading = parts.next();
      for (let release = run.nextRelease(); release; release = run.nextRelease()) {
        if (await Promise.race([reading, release])) break;
        yield* run.take();
      }
      const { done, value: part } = await reading;
      if (done) break;
      const writing = run.write(part);
      if (writing) await writing;
      for (const event of run.take()) yield event;
      if (part.type === "finish" || part.type === "abort") return;
    }
    throw new SurfaceError("run_incomplete", "The model's stream ended before it had finished.");
  } catch (error) {
    yield { type: EventType.RUN_ERROR, message: onError(error), ...run.usage() };
  } finally {
    // A stream that has failed fails again here.
    await parts.return?.().catch(() => {});
  }
}
