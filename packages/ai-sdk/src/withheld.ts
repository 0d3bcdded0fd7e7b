import type { TextStreamPart, Tool, ToolSet } from "ai";

type Call = Extract<TextStreamPart<ToolSet>, { type: "tool-call" }>;
type Metadata = Tool["metadata"];

/** The AI SDK hands a tool's `metadata` on with each of its calls. */
const gated = new WeakSet<object>();
/** By a call's input, which its part and its `execute` share. Models repeat ids. */
const clearances = new WeakMap<object, PromiseWithResolvers<void>>();

/** Marks the `metadata` of a tool whose `execute` may wait for the gate. */
export function markGated(metadata: NonNullable<Metadata>): Metadata {
  gated.add(metadata);
  return metadata;
}

export function isGated(metadata: Metadata): boolean {
  return metadata !== undefined && gated.has(metadata);
}

/** Says that the call with this input has passed the gate. */
export function noteCleared(input: unknown): void {
  clearanceOf(input).resolve();
}

function clearanceOf(input: unknown): PromiseWithResolvers<void> {
  if (typeof input !== "object" || input === null) return Promise.withResolvers();
  const clearance = clearances.get(input) ?? Promise.withResolvers();
  clearances.set(input, clearance);
  return clearance;
}

/** Keeps a step's gated calls from being written until they are decided. */
export class Withheld {
  readonly #calls = new Map<string, Call>();
  readonly #write: (call: Call) => void;
  #released: (() => void) | undefined;

  constructor(write: (call: Call) => void) {
    this.#write = write;
  }

  hold(call: Call): void {
    this.#calls.set(call.toolCallId, call);
    void clearanceOf(call.input).promise.then(() => this.release(call.toolCallId));
  }

  release(toolCallId: string): void {
    const call = this.#calls.get(toolCallId);
    if (!call) return;
    this.#calls.delete(toolCallId);
    this.#write(call);
    this.#released?.();
  }

  /** While a call is held: resolves when the next one is written. No part announces that. */
  nextRelease(): Promise<undefined> | undefined {
    if (this.#calls.size === 0) return undefined;
    return new Promise((resolve) => (this.#released = () => resolve(undefined)));
  }

  /** Forgets the calls that the step's end finds undecided: they never run. */
  drop(): void {
    this.#calls.clear();
  }
}
