import { EventType } from "@ag-ui/core";
import { parseJson } from "../../json.ts";
import type { Call } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import { release, rewrite } from "./queue.ts";

/** The calls that one message makes in parallel. */
interface Batch {
  /** Those that may be private. */
  readonly guarded: Call[];
  /** Of those, the ones that have no result yet. */
  readonly unanswered: Set<Call>;
  /** Of those, the ones whose arguments are not all there, and may be under another id. */
  readonly incomplete: Set<Call>;
  /** Public ones whose arguments are going out. */
  readonly streaming: Set<Call>;
  /** Public ones whose arguments have ended, and wait for `incomplete` to empty. */
  readonly waiting: Set<Call>;
}

const isDocument = (text: string): boolean => parseJson(text) !== undefined;
const isPrivate = (call: Call): boolean => call.verdict === "private";

/**
 * LangGraph sends the arguments of interleaved calls under whichever id came last. So a public call
 * beside a private one waits until its arguments are one JSON document, and can only be its own.
 */
export class MixedArguments {
  readonly #scene: Scene;
  readonly #open = new Map<string, Batch>();
  readonly #batches = new Map<Call, Batch>();

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  start(call: Call): void {
    if (call.holderId === undefined) return;
    const batch = this.#open.get(call.holderId) ?? newBatch();
    this.#open.set(call.holderId, batch);
    this.#batches.set(call, batch);
    if (call.verdict === "public") {
      if (batch.unanswered.size > 0) call.queue = [];
      else batch.streaming.add(call);
      return;
    }
    batch.guarded.push(call);
    batch.unanswered.add(call);
    batch.incomplete.add(call);
    for (const sibling of batch.streaming) sibling.queue = [];
    batch.streaming.clear();
  }

  end(call: Call): void {
    const batch = this.#batches.get(call);
    if (!batch || batch.streaming.delete(call)) return;
    if (call.verdict !== "public") {
      if (isDocument(call.args)) batch.incomplete.delete(call);
    } else if (call.args.trim() === "") release(call, this.#scene);
    else if (isDocument(call.args)) batch.waiting.add(call);

    if (batch.incomplete.size > 0) return;
    for (const waiting of batch.waiting) release(waiting, this.#scene);
    batch.waiting.clear();
  }

  /** Some agents give every step's calls the same parent, so a batch ends with its results. */
  answer(call: Call): void {
    const batch = this.#batches.get(call);
    if (!batch?.unanswered.delete(call) || batch.unanswered.size > 0) return;
    if (call.holderId !== undefined) this.#open.delete(call.holderId);
  }

  /** Takes the agent's own record of one message's calls. Returns whether any went out. */
  witness(recorded: readonly (readonly [Call, string])[]): boolean {
    if (!recorded.some(([call]) => call.queue)) return false;
    const sound = recorded.every(([call, args]) => !isPrivate(call) || isDocument(args));
    let released = false;
    for (const [call, args] of recorded) {
      if (!call.queue || !call.ended || !sound || !isDocument(args)) continue;
      rewrite(call, args);
      this.#batches.delete(call);
      if (call.verdict !== "public") continue;
      release(call, this.#scene);
      released = true;
    }
    return released;
  }

  /** Whether a call's arguments are its own, now that it is known which calls are private. */
  trusts(call: Call): boolean {
    const batch = this.#batches.get(call);
    if (!batch?.guarded.some(isPrivate) || call.args.trim() === "") return true;
    return isDocument(call.args) && ![...batch.incomplete].some(isPrivate);
  }

  /** Decides the calls that still wait. */
  finish(): void {
    for (const call of this.#batches.keys()) {
      if (!call.queue || call.verdict !== "public") continue;
      if (call.ended && this.trusts(call)) {
        release(call, this.#scene);
        continue;
      }
      // A client refuses a run that ends while a call that it saw start is open.
      const started = call.queue[0]?.type !== EventType.TOOL_CALL_START;
      if (started) this.#scene.send({ type: EventType.TOOL_CALL_END, toolCallId: call.id });
      this.#scene.calls.hide(call, "mixed_arguments");
    }
    this.#open.clear();
    this.#batches.clear();
  }
}

function newBatch(): Batch {
  return {
    guarded: [],
    unanswered: new Set(),
    incomplete: new Set(),
    streaming: new Set(),
    waiting: new Set(),
  };
}
