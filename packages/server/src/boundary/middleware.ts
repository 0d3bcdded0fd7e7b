import { type AGUIEvent, type BaseEvent, EventType, type RunAgentInput } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { Observable, type Subscriber, type Subscription } from "rxjs";
import { isPrincipal } from "../identity.ts";
import { createObserver, type Hooks, type Observer } from "../observe/observer.ts";
import { DEFAULT_LIMITS, type Limits, withDefaults } from "../settings.ts";
import type { HistoryStore } from "../store/history.ts";
import { errorEventOf, INCOMPLETE, isTerminal, type TerminalEvent } from "../visibility/filter.ts";
import { checkNaming } from "../visibility/names.ts";
import type { VisibilityOptions } from "../visibility/options.ts";
import { type Boundary, openBoundary } from "./boundary.ts";

export interface VisibilityMiddlewareOptions<Data = unknown>
  extends VisibilityOptions<Data>, Hooks {
  /** Keeps private history. It must outlive the request: `memoryStore()` or `redisStore()`. */
  store: { readonly history: HistoryStore };
  /** Whose threads these are. Take it from your own authentication, never from the input alone. */
  principal: string | ((input: RunAgentInput) => string | Promise<string>);
  /** Reaches a policy function. */
  data?: Data;
  limits?: Partial<Pick<Limits, "historyTtlMs" | "historyBytes">>;
}

/** What `agent.use()` takes. It names no class, so any copy of `@ag-ui/client` accepts it. */
export type VisibilityMiddleware = (
  input: RunAgentInput,
  next: { run(input: RunAgentInput): Observable<BaseEvent> },
) => Observable<BaseEvent>;

/**
 * The visibility policy and private history as an `@ag-ui/client` middleware, for an agent that
 * another runtime serves. Add it before any middleware whose tools are private.
 *
 * @example
 * agent.use(visibilityMiddleware({ store, principal: userId, visibility: policy }));
 */
export function visibilityMiddleware<Data = unknown>(
  options: VisibilityMiddlewareOptions<Data>,
): VisibilityMiddleware {
  if (!options?.store?.history) {
    throw new SurfaceError("invalid_options", "store is required, such as memoryStore().");
  }
  checkNaming(options);
  const limits = withDefaults("limits", DEFAULT_LIMITS, options.limits);
  const observer = createObserver(options);

  async function open(input: RunAgentInput, emit: (event: AGUIEvent) => void): Promise<Boundary> {
    const given = options.principal;
    const principal = typeof given === "function" ? await given(input) : given;
    if (!isPrincipal(principal)) {
      throw new SurfaceError("invalid_options", "principal must be a string that is not empty.");
    }
    const context = {
      principal,
      data: options.data as Data,
      caller: undefined,
      request: undefined,
    };
    const { history } = options.store;
    return await openBoundary({
      input,
      context,
      options,
      registeredTools: [],
      history,
      limits,
      observer,
      emit,
    });
  }

  return (input, next) =>
    new Observable<BaseEvent>((client) => {
      open(input, (event) => client.next(event))
        .then((boundary) => relay(boundary, () => next.run(boundary.input), client))
        .catch((error: unknown) => client.next(refusal(error, observer)))
        .finally(() => client.complete());
    });
}

/** Runs the agent through the boundary. History is committed however the run ends. */
async function relay(
  boundary: Boundary,
  run: () => Observable<BaseEvent>,
  client: Subscriber<BaseEvent>,
): Promise<void> {
  if (client.closed) return;
  const ended = Promise.withResolvers<void>();
  let last: TerminalEvent | undefined;
  let subscription: Subscription | undefined;

  function take(event: AGUIEvent): void {
    if (isTerminal(event)) last = event;
    // An agent that goes on after the end of a run is still answering the same request.
    else if (last && event.type === EventType.RUN_STARTED) last = undefined;
    else if (!last) boundary.push(event);
  }

  try {
    client.add(() => ended.resolve());
    subscription = run().subscribe({
      next(event) {
        try {
          take(event as AGUIEvent);
        } catch (error) {
          ended.reject(error);
        }
      },
      error: ended.reject,
      complete: ended.resolve,
    });
    await ended.promise;
  } catch (error) {
    last = errorEventOf(error);
  }
  subscription?.unsubscribe();
  await boundary.finish(last ?? INCOMPLETE, last ? "agent" : "server");
}

function refusal(error: unknown, observer: Observer): AGUIEvent {
  const type = EventType.RUN_ERROR;
  if (error instanceof SurfaceError) return { type, code: error.code, message: error.message };
  const reference = observer.report(error, { source: "request" });
  return { type, code: "internal_error", message: `The run failed. Reference: ${reference}` };
}
