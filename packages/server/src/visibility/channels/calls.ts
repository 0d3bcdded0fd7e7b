import {
  type AGUIEvent,
  type ReasoningEncryptedValueEvent,
  type ToolCallArgsEvent,
  type ToolCallEndEvent,
  type ToolCallResultEvent,
  type ToolCallStartEvent,
} from "@ag-ui/core";
import type { HiddenReason } from "../events.ts";
import type { Call } from "../ledger.ts";
import type { Scene } from "../scene.ts";
import type { InnerText } from "./inner-text.ts";
import type { MixedArguments } from "./mixed-arguments.ts";
import type { Projections } from "./projections.ts";

/** A call's own events: each goes out, waits or is dropped, as its call does. */
export class Calls {
  readonly #scene: Scene;
  readonly #mixed: MixedArguments;
  readonly #text: InnerText;
  readonly #projections: Projections;

  constructor(scene: Scene, mixed: MixedArguments, text: InnerText, projections: Projections) {
    this.#scene = scene;
    this.#mixed = mixed;
    this.#text = text;
    this.#projections = projections;
  }

  start(event: ToolCallStartEvent, hidden: HiddenReason | undefined): void {
    const { toolCallId: id, toolCallName: called } = event;
    const holderId = event.parentMessageId ?? undefined;
    const owner = event.subagentRunId ?? undefined;
    const { calls } = this.#scene;
    const outer = holderId === undefined ? undefined : calls.latest(holderId);
    const inside = outer && isPrivateParent(outer) ? "private_subagent" : undefined;
    const call = calls.begin({ id, called, holderId, owner }, hidden ?? inside);
    this.#mixed.start(call);
    this.#route(call, call.name === called ? event : { ...event, toolCallName: call.name });
  }

  args(event: ToolCallArgsEvent): void {
    const call = this.#scene.calls.latest(event.toolCallId);
    if (!call || call.ended) return;
    call.args += event.delta;
    this.#route(call, event);
  }

  end(event: ToolCallEndEvent): void {
    const call = this.#scene.calls.latest(event.toolCallId);
    if (!call || call.ended) return;
    call.ended = true;
    this.#route(call, event);
    this.#mixed.end(call);
    this.#projections.start(call);
  }

  result(event: ToolCallResultEvent, hidden: HiddenReason | undefined): void {
    const { calls, hiddenMessages } = this.#scene;
    const { toolCallId: id, content, metadata } = event;
    let call = calls.latest(id);
    // A second result for an old call may be the first of a new one, whose start was not sent.
    if (!call || (call.answered && !call.fresh && calls.everHid(id))) {
      call = calls.begin({ id, called: "", args: "" }, "unknown_call");
    }
    const failed = metadata?.surfacekit?.code !== undefined;
    this.settle(call, { content, failed });
    if (hidden || call.verdict === "private") hiddenMessages.add(event.messageId);
    else this.#route(call, event);
  }

  signature(event: ReasoningEncryptedValueEvent): void {
    const call = this.#scene.calls.latest(event.entityId);
    if (call) this.#route(call, event);
  }

  /** Notes that a call has been answered, and with what, if that is known. */
  settle(call: Call, result?: { content: unknown; failed: boolean }): void {
    if (this.#scene.calls.running.has(call)) this.#text.condemn(call);
    this.#scene.calls.answer(call);
    this.#mixed.answer(call);
    if (result) this.#projections.settle(call, result.content, result.failed);
  }

  #route(call: Call, event: AGUIEvent): void {
    if (call.queue) call.queue.push(event);
    else if (call.verdict === "public") this.#scene.send(event);
  }
}

/**
 * Claude gives a subagent's calls the call that started it as their parent. A call that has no
 * message of its own is different: its id is then a message's too.
 */
function isPrivateParent({ id, holderId = id, verdict, answered }: Call): boolean {
  return verdict === "private" && !answered && holderId !== id;
}
