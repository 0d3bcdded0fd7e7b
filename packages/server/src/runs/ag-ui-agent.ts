import type { RunAgentInput } from "@ag-ui/core";
import type { AgUiAgent, EventObservable } from "./agent.ts";

/** Returns a promise while the requester is too far behind for more. */
type Wait = () => Promise<void> | undefined;
type Fetch = (url: string, init: RequestInit) => Promise<Response>;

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
  wait: Wait,
): { events: EventObservable; abort(): void } {
  const { threadId, messages, state } = input;
  const clone = Object.assign(cloneOf(agent), { threadId, messages, state });
  if ("fetch" in clone && typeof clone.fetch === "function") {
    clone.fetch = paced((clone.fetch as Fetch).bind(clone), wait);
  }
  // The original's, since some agents clone themselves by calling their constructor again.
  const chain = (agent.middlewares ?? []).reduceRight<Next>(
    (next, middleware) => ({ messages, state, run: (given) => middleware.run(given, next) }),
    clone,
  );
  return { events: chain.run(input), abort: () => clone.abortRun() };
}

/** An observable cannot be paused, but the response that an `HttpAgent` reads can. */
function paced(fetch: Fetch, wait: Wait): Fetch {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.ok || !response.body) return response;
    const pacing = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, controller) {
        controller.enqueue(chunk);
        return wait();
      },
    });
    return new Response(response.body.pipeThrough(pacing), response);
  };
}

/** A subclass that inherits `clone()` loses its own fields by it, so they are carried over. */
function cloneOf(agent: AgUiAgent): AgUiAgent {
  const clone = agent.clone();
  for (const [key, field] of Object.entries(Object.getOwnPropertyDescriptors(agent))) {
    if (!Object.hasOwn(clone, key)) Object.defineProperty(clone, key, field);
  }
  return clone;
}
