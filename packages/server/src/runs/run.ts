import {
  aggregateTokenUsage,
  EventType,
  type RunAgentInput,
  type RunErrorEvent,
  type RunFinishedEvent,
  type TokenUsage,
} from "@ag-ui/core";
import { type Json, SurfaceError, toInputMessages } from "@surfacekit/core";
import type { Identity } from "../identity.ts";
import { isRecord } from "../json.ts";
import type { Observer } from "../observe/observer.ts";
import { overLimit } from "../settings.ts";
import type { Agent, AgentContext } from "./agent.ts";
import { Answers } from "./answers.ts";
import { lendTools } from "./bound-tools.ts";
import { type Audience, Conversation } from "./conversation.ts";
import { invoke } from "./invoke.ts";
import type { Offer } from "./offer.ts";
import { type CallServices, RunCalls } from "./run-calls.ts";
import type { RunTools } from "./run-tools.ts";
import type { Shortcut } from "./shortcut.ts";
import { Steps } from "./steps.ts";

/** What a run has once it is admitted. */
export interface Admission extends CallServices {
  readonly agent: Agent;
  readonly observer: Observer;
  readonly identity: Identity;
  readonly offer: Offer;
  /** Aborted with a `SurfaceError`, which becomes the run's. */
  readonly control: AbortController;
}

export interface RunPlan {
  /** As the agent is to get it. */
  readonly input: RunAgentInput;
  readonly caller: Json | undefined;
  readonly request: Request | undefined;
  readonly tools: RunTools;
  readonly audience: Audience;
  /** Stands before the conversation, when the audience is a stream. */
  readonly shortcut?: Shortcut;
}

export type Ending =
  | { readonly type: "finished"; readonly event: RunFinishedEvent }
  /** The agent sent a `RUN_ERROR`. */
  | { readonly type: "errored"; readonly event: RunErrorEvent }
  /** The agent threw, or sent what cannot be read. */
  | { readonly type: "threw"; readonly cause: unknown }
  | { readonly type: "stopped"; readonly error: SurfaceError };

/** The step loop: invokes the agent, answers its calls, and invokes it again. */
export class Run {
  readonly conversation: Conversation;
  readonly calls: RunCalls;
  readonly #admission: Admission;
  readonly #input: RunAgentInput;
  readonly #context: AgentContext;
  readonly #shortcut: Shortcut | undefined;
  readonly #steps: Steps;
  readonly #answers: Answers;

  constructor(admission: Admission, plan: RunPlan) {
    const { input, caller, request, tools, audience, shortcut } = plan;
    const { identity, offer } = admission;
    const { principal, data } = identity;
    const { signal } = admission.control;
    const conversation = (this.conversation = new Conversation(input, tools, audience));
    const origin = { identity, caller, threadId: input.threadId, signal };
    const calls = (this.calls = new RunCalls(admission, origin));
    const approve: AgentContext["approve"] = (call) => calls.approve(call);
    this.#admission = admission;
    this.#input = input;
    this.#shortcut = shortcut;
    const hasApprovalRule = admission.gate.mayHold();
    this.#context = { principal, data, caller, request, signal, approve, hasApprovalRule };
    this.#steps = new Steps(input, shortcut ?? conversation, audience);
    this.#answers = new Answers({ conversation, tools, calls, offer });
    lendTools(input.tools, { tools, calls, offer });
  }

  /** What all the steps used, if the agent said. */
  get usage(): { usage?: TokenUsage[] } {
    const { usage, count } = this.#steps;
    if (usage.length === 0) return {};
    return { usage: count > 1 ? aggregateTokenUsage(usage) : usage };
  }

  /** Never rejects. The audience has then had everything but the last event. */
  async complete(): Promise<Ending> {
    const { observer, control } = this.#admission;
    const { principal, request } = this.#context;
    const { threadId, runId } = this.#input;
    const origin = request ? "requested" : "initiated";
    const about = { principal, threadId, runId, origin } as const;
    const startedAt = performance.now();
    observer.emit?.({ type: "run.started", ...about });

    const ending = await this.#loop().catch((cause: unknown): Ending => {
      const { aborted, reason } = control.signal;
      return aborted ? { type: "stopped", error: reason } : { type: "threw", cause };
    });
    const outcome = outcomeOf(ending);
    if (outcome !== "success" && outcome !== "interrupt") {
      control.abort(new SurfaceError("cancelled", "The run has ended."));
      await this.#tidy().catch((error: unknown) => this.#report(error));
    }
    const durationMs = performance.now() - startedAt;
    observer.emit?.({ type: "run.ended", ...about, outcome, steps: this.#steps.count, durationMs });
    return ending;
  }

  async #loop(): Promise<Ending> {
    const { limits, control } = this.#admission;
    for (let input = this.#input; ; input = this.#nextInput()) {
      control.signal.throwIfAborted();
      const ending = await this.#step(input);
      if (ending.type !== "finished") return ending;
      const outcome = ending.event.outcome?.type ?? "success";
      const atLimit = this.#steps.count >= limits.steps;

      let again = false;
      if (outcome === "interrupt") await this.#answers.suspend();
      else if (outcome === "success") {
        again = atLimit && this.conversation.waiting().some((call) => this.#answers.isOurs(call));
        again ||= await this.#answers.settle();
      }
      control.signal.throwIfAborted();
      if (!again) return { type: "finished", event: this.#merged(ending.event) };
      if (atLimit) {
        const error = overLimit("The run's number of steps", limits, "steps");
        await this.#answers.abandon("limit_exceeded", error.message);
        return { type: "stopped", error };
      }
    }
  }

  async #step(input: RunAgentInput): Promise<Ending> {
    const steps = this.#steps;
    steps.begin();
    try {
      await invoke(this.#admission.agent, input, this.#context, steps);
    } catch (error) {
      // The step has its outcome, and a connection that breaks afterwards does not change it.
      if (!steps.last) throw error;
      this.#report(error);
    } finally {
      this.#shortcut?.close();
    }
    this.#context.signal.throwIfAborted();
    steps.announce();
    const { last } = steps;
    if (last?.type === EventType.RUN_ERROR) {
      return { type: "errored", event: { ...last, ...this.usage } };
    }
    if (last || steps.isBare) {
      this.conversation.endStep();
      const event = last ?? { type: EventType.RUN_FINISHED, ...steps.ids };
      if (this.conversation.openCalls.size === 0) return { type: "finished", event };
    }
    const where = last || steps.isBare ? "in the middle of a call" : "before RUN_FINISHED";
    const error = new SurfaceError("run_incomplete", `The agent's stream ended ${where}.`);
    return { type: "stopped", error };
  }

  /** A later step is a run of its own to the agent, and resumes nothing a second time. */
  #nextInput(): RunAgentInput {
    const { resume: _resume, ...first } = this.#input;
    const { messages, state } = this.conversation;
    const next = {
      ...first,
      runId: crypto.randomUUID(),
      messages: toInputMessages(messages),
      state,
    };
    if (!isRecord(first.forwardedProps)) return next;
    // LangGraph takes its resume from here.
    const { command, ...forwardedProps } = first.forwardedProps;
    return isRecord(command) && "resume" in command ? { ...next, forwardedProps } : next;
  }

  /** The last step's ending, as that of the whole run. */
  #merged(last: RunFinishedEvent): RunFinishedEvent {
    const event = { ...last, ...this.#steps.ids, ...this.usage };
    const { outcome } = last;
    const { ids } = this.conversation;
    if (outcome?.type === "interrupt") {
      const interrupts = outcome.interrupts.map((interrupt) => {
        const { toolCallId } = interrupt;
        return toolCallId ? { ...interrupt, toolCallId: ids.aliasOf(toolCallId) } : interrupt;
      });
      return { ...event, outcome: { ...outcome, interrupts } };
    }
    if (outcome?.type !== "success" || !outcome.pendingToolCallIds) return event;
    const pendingToolCallIds = outcome.pendingToolCallIds
      .filter((id) => !ids.isAnswered(id))
      .map((id) => ids.aliasOf(id));
    return { ...event, outcome: { ...outcome, pendingToolCallIds } };
  }

  async #tidy(): Promise<void> {
    this.#steps.announce();
    await this.#answers.abandon("cancelled", "The run ended early.");
  }

  #report(error: unknown): void {
    const { threadId, runId } = this.#input;
    const { principal } = this.#context;
    this.#admission.observer.report(error, { source: "agent", principal, threadId, runId });
  }
}

function outcomeOf(ending: Ending): "success" | "interrupt" | SurfaceError["code"] {
  if (ending.type === "finished") return ending.event.outcome?.type ?? "success";
  return ending.type === "stopped" ? ending.error.code : "agent_failed";
}
