import { type AGUIEvent, EventType, type Message, type ToolCall } from "@ag-ui/core";
import { Transcript } from "@surfacekit/core";

/** Snapshots and the like are large, and can make calls that only a transcript would find. */
const DEFERRABLE = new Set(
  Object.values(EventType).filter((type) => /^(?:RUN|STEP|TEXT|REASONING|TOOL)_/.test(type)),
);
const MAX_DEFERRED = 4096;

/**
 * A transcript that can wait until it is needed. Building one takes time by the thread's length,
 * and a run whose agent answers all its own calls never reads it.
 */
export class LazyTranscript {
  readonly #history: readonly Message[];
  readonly #deferred: AGUIEvent[] = [];
  /** The deferred calls without a result. */
  readonly #open = new Set<string>();
  #built: Transcript | undefined;

  /** @param expected Builds it now, before an agent can change the messages. */
  constructor(history: readonly Message[], expected: boolean) {
    this.#history = [...history];
    if (expected) this.#built = new Transcript(history);
  }

  get built(): Transcript {
    this.#built ??= new Transcript(this.#history);
    for (const event of this.#deferred.splice(0)) this.#built.apply(event);
    return this.#built;
  }

  unansweredCalls(): ToolCall[] {
    return this.#built || this.#open.size > 0 ? this.built.unansweredCalls() : [];
  }

  apply(event: AGUIEvent): void {
    if (this.#built) return this.#built.apply(event);
    if (!DEFERRABLE.has(event.type) || event.rawEvent || this.#deferred.length === MAX_DEFERRED) {
      return this.built.apply(event);
    }
    if (event.type === EventType.TOOL_CALL_START) this.#open.add(event.toolCallId);
    else if (event.type === EventType.TOOL_CALL_RESULT) this.#open.delete(event.toolCallId);
    // A copy, since an agent may use the object again.
    this.#deferred.push({ ...event });
  }
}
