import type { RunAgentInput } from "@ag-ui/core";
import type { AgUiAgent, EventObservable } from "./agent.ts";

interface Next {
  run(input: RunAgentInput): EventObservable;
}

/** `AbstractAgent` keeps what `use()` was given in this protected field. */
interface WithMiddlewares extends AgUiAgent {
  middlewares?: { run(input: RunAgentInput, next: Next): EventObservable }[];
}

export function isAgUiAgent(value: unknown): value is AgUiAgent {
  const { run, clone } = (value ?? {}) as Partial<AgUiAgent>;
  return typeof run === "function" && typeof clone === "function";
}

/**
 * Starts one run on a clone, since concurrent runs share the agent. This goes around `runAgent`,
 * which would rewrite the events and keep a second transcript at a far higher cost.
 */
export function runClone(
  agent: WithMiddlewares,
  input: RunAgentInput,
): { events: EventObservable; abort(): void } {
  const { threadId, messages, state } = input;
  const clone = Object.assign(cloneOf(agent), { threadId, messages, state });
  // The original's, since some agents clone themselves by calling their constructor again.
  const chain = (agent.middlewares ?? []).reduceRight<Next>(
    (next, middleware) => ({ messages, state, run: (given) => middleware.run(given, next) }),
    clone,
  );
  return { events: chain.run(input), abort: () => clone.abortRun() };
}

/** A subclass that inherits `clone()` loses its own fields by it, so they are carried over. */
function cloneOf(agent: AgUiAgent): AgUiAgent {
  const clone = agent.clone();
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(agent))) {
    if (!Object.hasOwn(clone, key)) Object.defineProperty(clone, key, field);
  }
  return clone;
}
