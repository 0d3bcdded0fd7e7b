import type { ToolMessage } from "@ag-ui/core";
import { type CallErrorCode, type ResultExtension, SurfaceError } from "@surfacekit/core";
import { type Limits, overLimit } from "../settings.ts";
import { isLonger } from "../utf8.ts";

/** Why a caller stops waiting. What it is told also depends on whether the call was written. */
export type Abandonment =
  | { readonly why: "timeout"; readonly timeoutMs: number }
  | { readonly why: "cancelled"; readonly cause: unknown }
  | { readonly why: "gone"; readonly detail: string; readonly cause?: unknown };

/** The sentence that ends a failure, since it says whether calling again is safe. */
export function whetherItRan(mayHaveRun: boolean): string {
  return mayHaveRun ? "It may have run." : "It did not run.";
}

export function abandoned(name: string, reason: Abandonment, mayHaveRun: boolean): SurfaceError {
  const call = `The call to ${JSON.stringify(name)}`;
  const ran = whetherItRan(mayHaveRun);
  switch (reason.why) {
    case "timeout": {
      const message = `${call} had no result within ${reason.timeoutMs} ms. ${ran}`;
      return new SurfaceError("timeout", message, { mayHaveRun });
    }
    case "cancelled": {
      const { cause } = reason;
      return new SurfaceError("cancelled", `${call} was cancelled. ${ran}`, { mayHaveRun, cause });
    }
    case "gone": {
      const { detail, cause } = reason;
      const code = mayHaveRun ? "outcome_unknown" : "surface_unavailable";
      return new SurfaceError(code, `${call} failed: ${detail}. ${ran}`, { mayHaveRun, cause });
    }
  }
}

const BEFORE_THE_HANDLER: ReadonlySet<CallErrorCode> = new Set([
  "unknown_tool",
  "invalid_arguments",
  "denied",
  "surface_unavailable",
]);

/** The error that a surface answered with, if it did. */
export function failureOf(result: ToolMessage): SurfaceError | undefined {
  if (!result.error) return undefined;
  const extension: ResultExtension = result.metadata?.surfacekit ?? {};
  const code = extension.code ?? "tool_failed";
  const mayHaveRun = extension.mayHaveRun ?? !BEFORE_THE_HANDLER.has(code);
  return new SurfaceError(code, result.error, { mayHaveRun, cause: result });
}

/** A result as it is, or, past the limit, the failure that takes its place. */
export function boundResult(result: ToolMessage, limits: Limits): ToolMessage {
  const { id, role, toolCallId, content, error = "", ...attached } = result;
  const isOver = (part: unknown): boolean =>
    isLonger(typeof part === "string" ? part : JSON.stringify(part), limits.resultBytes);
  if (![content, error, id, attached].some(isOver)) return result;

  const { message } = overLimit("The result's size in bytes", limits, "resultBytes");
  const surfacekit: ResultExtension = { code: "limit_exceeded", mayHaveRun: true };
  return {
    id: `${toolCallId}-result`,
    role,
    toolCallId,
    content: message,
    error: message,
    metadata: { surfacekit },
  };
}

export function storeAway(cause: unknown): Abandonment {
  return { why: "gone", detail: "the store cannot be reached", cause };
}
