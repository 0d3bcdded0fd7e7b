import {
  EventType,
  type AGUIEvent,
  type RunAgentInput,
  type RunErrorEvent,
  type RunFinishedEvent,
} from "@ag-ui/core";
import { createChunkExpander, SurfaceError, type SurfaceErrorCode } from "@surfacekit/core";
import { createEventReader } from "../connection/event-reader.ts";
import type { Send } from "../http/endpoint.ts";

/** As long as Node's `fetch` waits on a silent response. */
const SILENCE_MS = 300_000;
/** How long a stream may stay open after its run has finished. */
const LINGER_MS = 1000;

/** The codes of a `RUN_ERROR` that are Surfacekit's. An agent's own is left in `cause`. */
const RUN_ERROR_CODES: readonly SurfaceErrorCode[] = [
  "cancelled",
  "denied",
  "internal_error",
  "invalid_request",
  "limit_exceeded",
  "no_agent",
  "run_incomplete",
  "shutting_down",
  "store_unavailable",
  "surface_unavailable",
  "thread_lost",
  "unknown_tool",
];

/** Runs the agent once. It is never retried: the agent may have acted. */
export async function runStep(
  send: Send,
  input: RunAgentInput,
  signal: AbortSignal,
  onEvent: (event: AGUIEvent) => void,
): Promise<RunFinishedEvent> {
  let begun = false;
  let finished: RunFinishedEvent | undefined;
  let cause: SurfaceError | undefined;

  const expand = createChunkExpander((event) => {
    if (event.type === EventType.RUN_STARTED) finished = undefined;
    if (event.type === EventType.RUN_FINISHED) finished = event;
    onEvent(event);
    if (event.type === EventType.RUN_ERROR) {
      finished = undefined;
      throw runError(event);
    }
  });
  const feed = createEventReader<AGUIEvent>((event) => {
    signal.throwIfAborted();
    if (typeof event?.type !== "string") throw new Error("an event is malformed.");
    expand(event);
  });

  try {
    await send({
      method: "POST",
      path: "",
      body: encode(input),
      signal,
      timeoutMs: SILENCE_MS,
      read(text) {
        begun = true;
        feed(text);
        return finished ? LINGER_MS : SILENCE_MS;
      },
    });
  } catch (error) {
    cause = error as SurfaceError;
    const cut = begun && (cause.code === "connection_failed" || cause.code === "timeout");
    if (!cut) throw cause;
  }
  if (finished) return finished;
  const message = `The run's stream ended before RUN_FINISHED. ${cause?.message ?? ""}`.trim();
  throw new SurfaceError("run_incomplete", message, { cause });
}

function encode(input: RunAgentInput): string {
  try {
    return JSON.stringify(input);
  } catch (cause) {
    throw new SurfaceError("invalid_options", "A run's input must be JSON.", { cause });
  }
}

function runError(event: RunErrorEvent): SurfaceError {
  const code = RUN_ERROR_CODES.find((known) => known === event.code) ?? "agent_failed";
  return new SurfaceError(code, event.message, { cause: event });
}
