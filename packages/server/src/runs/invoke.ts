import { type AGUIEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { onAbort } from "../abort.ts";
import type { Timer } from "../timers.ts";
import { isTerminal } from "../visibility/filter.ts";
import { isAgUiAgent, runClone } from "./ag-ui-agent.ts";
import type { Agent, AgentContext, AgentEvents, AgUiAgent } from "./agent.ts";

/** Where an invocation's events go. */
export interface EventSink {
  take(event: AGUIEvent): void;
  /** Returns a promise while the requester is too far behind for more. */
  wait(): Promise<void> | undefined;
}

/** After its last event, an agent may still be saving its work. One that never ends is stopped. */
const LINGER_MS = 1000;

/**
 * Invokes the agent once. Resolves when its stream has ended or the signal fires, whether or not
 * the agent heeds the signal, and rejects with what the agent or the sink threw.
 */
export function invoke(
  agent: Agent,
  input: RunAgentInput,
  context: AgentContext,
  sink: EventSink,
): Promise<void> {
  return new Invocation(sink).run(agent, input, context);
}

class Invocation {
  readonly #sink: EventSink;
  readonly #ended = Promise.withResolvers<void>();
  #over = false;
  #lingering: Timer | undefined;
  #stopAgent: (() => unknown) | undefined;

  constructor(sink: EventSink) {
    this.#sink = sink;
  }

  async run(agent: Agent, input: RunAgentInput, context: AgentContext): Promise<void> {
    const stopListening = onAbort(context.signal, this.#ended.resolve);
    this.#start(agent, input, context).catch(this.#ended.reject);
    try {
      await this.#ended.promise;
    } finally {
      this.#over = true;
      stopListening();
      clearTimeout(this.#lingering);
      // The run has its outcome, and an agent's complaint about being stopped cannot change it.
      Promise.resolve()
        .then(this.#stopAgent)
        .catch(() => {});
    }
  }

  async #start(agent: Agent, input: RunAgentInput, context: AgentContext): Promise<void> {
    const source = typeof agent === "function" ? await agent(input, context) : agent;
    if (this.#over) return;
    if (isAgUiAgent(source)) return this.#subscribe(source, input);
    if (typeof source?.[Symbol.asyncIterator] === "function") return await this.#iterate(source);
    throw new TypeError("agent must return an AsyncIterable of events, or an @ag-ui/client agent.");
  }

  async #iterate(events: AgentEvents): Promise<void> {
    const iterator = events[Symbol.asyncIterator]();
    this.#stopAgent = () => iterator.return?.();
    for (let next = await iterator.next(); !next.done; next = await iterator.next()) {
      if (this.#over) return;
      this.#take(next.value as AGUIEvent);
      const room = this.#sink.wait();
      if (room) await room;
      if (this.#over) return;
    }
    this.#stopAgent = undefined;
    this.#ended.resolve();
  }

  #subscribe(agent: AgUiAgent, input: RunAgentInput): void {
    const run = runClone(agent, input, () => this.#sink.wait());
    let completed = false;
    const subscription = run.events.subscribe({
      next: (event) => {
        try {
          if (!this.#over) this.#take(event as AGUIEvent);
        } catch (error) {
          this.#over = true;
          this.#ended.reject(error);
        }
      },
      error: this.#ended.reject,
      complete: () => {
        completed = true;
        this.#ended.resolve();
      },
    });
    this.#stopAgent = () => {
      subscription.unsubscribe();
      if (!completed) return run.abort();
    };
  }

  #take(event: AGUIEvent): void {
    this.#sink.take(event);
    if (isTerminal(event)) {
      this.#lingering ??= setTimeout(this.#ended.resolve, LINGER_MS);
    } else if (this.#lingering && event.type === EventType.RUN_STARTED) {
      clearTimeout(this.#lingering);
      this.#lingering = undefined;
    }
  }
}
