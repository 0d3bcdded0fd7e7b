import type { ServerEvent } from "./events.ts";

/** Where an error happened, for `onError`. */
export interface ErrorContext {
  /** What the client was given in place of the error. */
  reference: string;
  source: "request" | "authenticate" | "store" | "agent" | "policy" | "approval" | "hook";
  principal?: string;
  surfaceId?: string;
  threadId?: string;
  runId?: string;
}

/** How an application sees what the server does. */
export interface Hooks {
  /** Surfaces, tool changes, calls, approvals, runs and hidden calls. Events carry no payloads. */
  onEvent?: (event: ServerEvent) => unknown;
  /** Errors that clients only get a reference to. Default: `console.error`. */
  onError?: (error: unknown, context: ErrorContext) => unknown;
}

/** The application's hooks, made safe to call: neither throws. */
export interface Observer {
  /** Absent when nobody listens, so that `emit?.({ … })` builds no event. */
  readonly emit: ((event: ServerEvent) => void) | undefined;
  /** Hands an error to the application, and returns the reference that a client may see. */
  report(error: unknown, context: Omit<ErrorContext, "reference">): string;
}

export function createObserver({ onEvent, onError = logError }: Hooks): Observer {
  function report(error: unknown, where: Omit<ErrorContext, "reference">): string {
    const context = { ...where, reference: crypto.randomUUID() };
    guard(
      () => onError(error, context),
      (failure) => logError(new AggregateError([error, failure], "onError threw"), context),
    );
    return context.reference;
  }
  const hookFailed = (error: unknown): string => report(error, { source: "hook" });
  return { report, emit: onEvent && ((event) => guard(() => onEvent(event), hookFailed)) };
}

function guard(hook: () => unknown, failed: (error: unknown) => unknown): void {
  try {
    const returned = hook();
    if (returned instanceof Promise) returned.catch(failed);
  } catch (error) {
    failed(error);
  }
}

function logError(error: unknown, { source, reference }: ErrorContext): void {
  console.error(`[surfacekit] ${source} error ${reference}:`, error);
}
