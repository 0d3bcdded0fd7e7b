import type { ToolCall, ToolMessage } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import { execute, type Call } from "../calls/execute.ts";
import { failure } from "../calls/result.ts";
import { after } from "../time.ts";
import type { SurfaceTool } from "../tools/define-tool.ts";

/** Executes a call that a run handed back. It always resolves with a result. */
export function executeInline(
  tool: SurfaceTool | undefined,
  { id, function: { name, arguments: args } }: ToolCall,
  origin: Call["origin"],
  signal: AbortSignal,
): Promise<ToolMessage> {
  if (signal.aborted) return Promise.resolve(failure(id, "cancelled", "The run was cancelled."));
  const { promise, resolve } = Promise.withResolvers<ToolMessage>();
  const abort = execute(tool, { toolCallId: id, name, args: args ?? "", origin }, resolve);

  function interrupt(code: "cancelled" | "timeout", what: string): void {
    const message = `The call ${what}. It may have run.`;
    resolve(failure(id, code, message, true));
    abort(new SurfaceError(code, message, { mayHaveRun: true }));
  }

  const cancel = (): void => interrupt("cancelled", "was cancelled");
  const timeoutMs = tool?.timeoutMs;
  const timer = timeoutMs && after(timeoutMs, () => interrupt("timeout", "timed out"));
  // A signal of its own, since Node warns of a leak at ten listeners.
  const own = AbortSignal.any([signal]);
  own.addEventListener("abort", cancel);
  if (own.aborted) cancel();
  return promise.finally(() => {
    clearTimeout(timer);
    own.removeEventListener("abort", cancel);
  });
}
