import {
  type AGUIEvent,
  EventType,
  type RunAgentInput,
  type RunFinishedEvent,
  type Tool,
} from "@ag-ui/core";
import { admit } from "../history/admit.ts";
import { Recorder } from "../history/recorder.ts";
import { Thread } from "../history/thread.ts";
import type { Observer } from "../observe/observer.ts";
import { randomId } from "../random-id.ts";
import type { Limits } from "../settings.ts";
import type { HistoryStore } from "../store/history.ts";
import { createFilter, createPreviewFilter } from "../visibility/create-filter.ts";
import type { TerminalEvent } from "../visibility/filter.ts";
import type { Namespace } from "../visibility/names.ts";
import type { PolicySource, VisibilityContext, VisibilityOptions } from "../visibility/options.ts";
import { hidesNothing, type Rules, visibility } from "../visibility/policy.ts";
import { createReporter } from "../visibility/reporter.ts";
import type { FilterHost } from "../visibility/scene.ts";
import { ToolDirectory } from "../visibility/tools.ts";

export interface BoundaryOptions<Data = unknown> {
  /** As the client sent it. */
  input: RunAgentInput;
  context: Omit<VisibilityContext<Data>, "input">;
  options: VisibilityOptions<Data>;
  /** Under their original names. */
  registeredTools: readonly Tool[];
  history: HistoryStore;
  limits: Pick<Limits, "historyTtlMs" | "historyBytes">;
  observer: Observer;
  /** Gets the public events. */
  emit: (event: AGUIEvent) => void;
}

/** What stands between an agent and a client for one run. */
export interface Boundary {
  /** What the agent gets: history restored, forgeries removed, client tools renamed. */
  readonly input: RunAgentInput;
  /** The client tools, by the names that the agent calls. */
  readonly tools: Namespace["byAgentName"];
  /** Takes each of the agent's events but the last, chunks included. It never changes one. */
  push(event: AGUIEvent): void;
  /** Keeps a call and its result private, whatever its tool. Call it before pushing the call. */
  hide(toolCallId: string): void;
  /** Whether the policy hides or projects a tool of this name, which no client can then stand in for. */
  reserves(name: string): boolean;
  /**
   * Releases what was held, commits the history and emits the last event. Call it once, after an
   * abort too. An agent's error is reported and reworded; the server's own is sent as it is.
   */
  finish(event: TerminalEvent, author?: "agent" | "server"): Promise<void>;
}

/** Rejects with `thread_lost` or `store_unavailable`, having emitted nothing. */
export async function openBoundary<Data>(run: BoundaryOptions<Data>): Promise<Boundary> {
  const { input: sent, options, limits } = run;
  const { principal } = run.context;
  const { threadId, runId } = sent;
  const { found, report } = createReporter(run.observer, { principal, threadId, runId });
  const policyFailed = (error: unknown): string => report(error, "policy");
  const choose = (source: PolicySource<Data>): Promise<Rules> =>
    rulesOf(source, { ...run.context, input: sent }, policyFailed);

  const retention = { ttlMs: limits.historyTtlMs, maxBytes: limits.historyBytes };
  const [thread, rules, previewed] = await Promise.all([
    Thread.load({
      store: run.history,
      ref: { principal, threadId },
      retention,
      report: (error) => report(error, "store"),
    }),
    choose(options.visibility ?? visibility()),
    options.previewVisibility && run.observer.emit && choose(options.previewVisibility),
  ]);
  const offered = {
    inline: sent.tools,
    registered: run.registeredTools,
    earlier: thread.clientTools,
  };
  const tools = new ToolDirectory(rules, offered, options, policyFailed);
  const { input, past } = admit(sent, tools, thread);

  const recorder = new Recorder(
    { given: input.messages, restored: past.restored, sent: sent.messages },
    (id) => filter.hides(id),
  );
  const host: FilterHost = {
    tools,
    past,
    report,
    found: (finding) => found(finding, false),
    emit(event) {
      recorder.client(event);
      run.emit(event);
    },
  };
  const filter = previewed
    ? createPreviewFilter(
        host,
        new ToolDirectory(previewed, offered, options, policyFailed, rules),
        (finding) => found(finding, true),
      )
    : createFilter(host);

  function push(event: AGUIEvent): void {
    filter.push(event);
    recorder.agent(event);
  }

  /** An unfiltered client would keep its answer as the call's result. This one has no call for it. */
  function keepAnswers({ outcome }: RunFinishedEvent): void {
    const asked = outcome?.type === "interrupt" ? outcome.interrupts : [];
    for (const [toolCallId, content] of thread.answers) {
      if (!recorder.awaits(toolCallId) || asked.some(({ id }) => id === toolCallId)) continue;
      push({ type: EventType.TOOL_CALL_RESULT, messageId: randomId(), toolCallId, content });
    }
  }

  return {
    input,
    tools: tools.namespace.byAgentName,
    push,
    hide: (toolCallId) => filter.hide(toolCallId),
    reserves: (name) => rules.hidden.has(name),
    async finish(event, author = "agent") {
      if (event.type === EventType.RUN_FINISHED && !hidesNothing(rules)) keepAnswers(event);
      const conclusion = filter.finish(event, author);
      const failure = await thread.commit(recorder.finish(event), conclusion, tools);
      if (failure === undefined || event.type === EventType.RUN_ERROR)
        return run.emit(conclusion.event);
      // A client that went on from here would leave the agent without its memory of this run.
      run.emit({ type: EventType.RUN_ERROR, code: failure.code, message: failure.message });
    },
  };
}

async function rulesOf<Data>(
  source: PolicySource<Data>,
  context: VisibilityContext<Data>,
  onError: (error: unknown) => void,
): Promise<Rules> {
  try {
    const policy = typeof source === "function" ? await source(context) : source;
    if (policy?.rules) return policy.rules;
    throw new TypeError("visibility must be a policy made with visibility(), or return one.");
  } catch (error) {
    onError(error);
    return visibility().rules;
  }
}
