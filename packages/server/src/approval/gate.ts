import type { Tool, ToolMessage } from "@ag-ui/core";
import { type ApprovalDecision, type Json, SurfaceError } from "@surfacekit/core";
import { onAbort } from "../abort.ts";
import { abandoned } from "../calls/failures.ts";
import type { ApprovalEvent } from "../observe/events.ts";
import type { Observer } from "../observe/observer.ts";
import { extensionOf } from "../registry/manifest.ts";
import { MAX_DELAY_MS, withDefaults } from "../settings.ts";

/** A call that has not run yet, whatever its origin. */
export interface GatedCall<Data = unknown> {
  /** The tool's original name. */
  readonly name: string;
  readonly args: Json;
  readonly toolCallId: string;
  readonly threadId: string | undefined;
  /** The authenticated principal that asks, and that asserted `caller`. */
  readonly principal: string;
  readonly caller: Json | undefined;
  /** What `authenticate` returned as `data`. */
  readonly data: Data;
  readonly signal: AbortSignal | undefined;
}

/** A call that waits for a decision. */
export interface PendingApproval<Data = unknown> extends GatedCall<Data> {
  /** Fires when the decision is no longer wanted: it expired, or the call was cancelled. */
  readonly signal: AbortSignal;
}

/** What the server lends to `approve`. */
export interface ApprovalContext {
  /** Calls a surface's tool about this approval: past the gate, and on the approval's clock. */
  ask(
    target: { principal: string; surfaceId: string; name: string },
    args: unknown,
  ): Promise<ToolMessage>;
}

export interface ApprovalOptions<Data = unknown> {
  /** Which calls wait for a decision, besides those whose tool asks for one. A throw denies. */
  required?: (call: GatedCall<Data>) => boolean | Promise<boolean>;
  /** Decides one call. Only `true` or `{ approved: true }` lets it run; a throw denies. */
  approve?: (
    call: PendingApproval<Data>,
    context: ApprovalContext,
  ) => boolean | ApprovalDecision | Promise<boolean | ApprovalDecision>;
  /** How long a decision may take before the call is denied. Default 1 hour. */
  timeoutMs?: number;
}

export interface Approval {
  /** The arguments to run the call with. */
  readonly args: Json;
  readonly edited: boolean;
  readonly by: string | undefined;
}

type Outcome = Extract<ApprovalEvent, { type: "approval.decided" }>["outcome"];
type Verdict = Omit<ApprovalDecision, "approved"> & { outcome: Outcome; cause?: unknown };
type Lend = (call: PendingApproval, timeoutMs: number) => ApprovalContext;

/** The one gate that every call passes, whoever executes it. */
export class Gate {
  readonly #options: ApprovalOptions;
  readonly #timeoutMs: number;
  readonly #observer: Observer;
  readonly #lend: Lend;
  readonly #closing = new AbortController();

  constructor(options: ApprovalOptions, observer: Observer, lend: Lend) {
    const { timeoutMs } = options;
    const clock = withDefaults("approval", { timeoutMs: 3_600_000 }, { timeoutMs }, MAX_DELAY_MS);
    this.#options = options;
    this.#timeoutMs = clock.timeoutMs;
    this.#observer = observer;
    this.#lend = lend;
  }

  /** False when no call to this tool can need a decision, so that none has to be held back. */
  mayHold(tool?: Tool): boolean {
    return this.#options.required !== undefined || asksForApproval(tool);
  }

  /**
   * Resolves with nothing for a call that needs no decision, and with the approval for one that
   * got it. Rejects with `denied` or `cancelled`.
   */
  async pass(call: GatedCall, tool?: Tool): Promise<Approval | undefined> {
    try {
      if (!asksForApproval(tool) && !(await this.#options.required?.(call))) return undefined;
    } catch (error) {
      throw refusal(call, this.#failed(call, error));
    }

    const { principal, toolCallId, name, threadId } = call;
    const about = { principal, toolCallId, name, threadId };
    const startedAt = performance.now();
    this.#observer.emit?.({ type: "approval.requested", ...about });
    const verdict = await this.#decide(call);
    const { outcome, editedArgs, by } = verdict;
    const edited = outcome === "approved" && editedArgs != null;
    const durationMs = performance.now() - startedAt;
    this.#observer.emit?.({ type: "approval.decided", ...about, outcome, edited, by, durationMs });

    if (outcome !== "approved") throw refusal(call, verdict);
    return { args: (editedArgs ?? call.args) as Json, edited, by };
  }

  /** Cancels the calls that still wait. */
  close(): void {
    this.#closing.abort(new SurfaceError("shutting_down", "The server was closed."));
  }

  async #decide(call: GatedCall): Promise<Verdict> {
    const { approve } = this.#options;
    if (!approve) return { outcome: "denied", reason: "the server has no approval.approve" };
    const signals = [this.#closing.signal, call.signal ?? []].flat();
    const cancelled = (signal: AbortSignal): Verdict => ({
      outcome: "cancelled",
      cause: signal.reason,
    });
    const aborted = signals.find((signal) => signal.aborted);
    if (aborted) return cancelled(aborted);

    const { promise, resolve } = Promise.withResolvers<Verdict>();
    const unwanted = new AbortController();
    const giveUp = (verdict: Verdict): void => {
      resolve(verdict);
      unwanted.abort(refusal(call, verdict));
    };
    const reason = `its approval expired after ${this.#timeoutMs} ms`;
    const timer = setTimeout(() => giveUp({ outcome: "expired", reason }), this.#timeoutMs);
    const listening = signals.map((signal) => onAbort(signal, () => giveUp(cancelled(signal))));

    const pending = { ...call, signal: unwanted.signal };
    const ask = async (): Promise<Verdict> =>
      verdictOf(await approve(pending, this.#lend(pending, this.#timeoutMs)));
    ask().then(resolve, (error: unknown) => {
      if (!unwanted.signal.aborted) resolve(this.#failed(call, error));
    });

    const verdict = await promise;
    clearTimeout(timer);
    for (const stop of listening) stop();
    return verdict;
  }

  /** The error itself stays on the server: a model, and so perhaps a client, reads the reason. */
  #failed({ principal, threadId }: GatedCall, cause: unknown): Verdict {
    const reference = this.#observer.report(cause, { source: "approval", principal, threadId });
    const code = cause instanceof SurfaceError ? `${cause.code}, ` : "";
    return {
      outcome: "failed",
      reason: `its approval failed (${code}reference ${reference})`,
      cause,
    };
  }
}

function asksForApproval(tool: Tool | undefined): boolean {
  return tool !== undefined && extensionOf(tool)?.needsApproval === true;
}

/** Takes `unknown`, since untyped code can return anything, and only `true` may approve. */
function verdictOf(answer: unknown): Verdict {
  const decision: Partial<Record<"approved", unknown>> & Omit<ApprovalDecision, "approved"> =
    typeof answer === "object" && answer !== null ? answer : { approved: answer };
  const { approved, editedArgs, by, reason } = decision;
  return { outcome: approved === true ? "approved" : "denied", editedArgs, by, reason };
}

function refusal({ name }: GatedCall, { outcome, reason, by, cause }: Verdict): SurfaceError {
  if (outcome === "cancelled") return abandoned(name, { why: "cancelled", cause }, false);
  const details = `${by ? ` by ${by}` : ""}${reason ? `: ${reason}` : ""}`;
  const message = `The call to ${JSON.stringify(name)} was denied${details}. It did not run.`;
  return new SurfaceError("denied", message, { cause });
}
