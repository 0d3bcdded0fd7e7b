import type { CallExtension } from "@surfacekit/core";
import type { ToolContext } from "../tools/define-tool.ts";

const CONTROLLER = Symbol();

/** Made on demand: a controller costs more than all the rest of a call. */
export function controllerOf(context: object): AbortController {
  return ((context as { [CONTROLLER]?: AbortController })[CONTROLLER] ??= new AbortController());
}

// An own property, so that `{ ...context }` keeps it. One getter serves all contexts: V8 would
// put a getter of each call's own in the old generation, and the call's data with it.
const SIGNAL = {
  enumerable: true,
  get(this: object): AbortSignal {
    return controllerOf(this).signal;
  },
};

export function createContext(toolCallId: string, origin?: Partial<CallExtension>): ToolContext {
  const context = {
    toolCallId,
    threadId: origin?.threadId ?? undefined,
    caller: origin?.caller,
    principal: origin?.principal,
  };
  return Object.defineProperty(context, "signal", SIGNAL) as ToolContext;
}
