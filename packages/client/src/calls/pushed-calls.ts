import type { ToolMessage } from "@ag-ui/core";
import { SurfaceError } from "@surfacekit/core";
import type { Send } from "../http/endpoint.ts";
import type { SurfaceTool } from "../tools/define-tool.ts";
import { execute, type Abort, type Call } from "./execute.ts";
import { createOutbox } from "./outbox.ts";
import { failure } from "./result.ts";

/** Four times what a server lets wait for one surface by default. */
const MAX_DROPPED = 2 ** 14;

export interface PushedCalls {
  /** The calls that are running or being answered. */
  open: ReadonlySet<string>;
  /** The calls whose handlers have not finished. */
  running: ReadonlyMap<string, unknown>;
  start: (call: Call) => void;
  /** Aborts a call that nobody waits for, and forgets its result. */
  cancel: (toolCallId: string, reason?: SurfaceError) => void;
  /** From now on, new calls are answered without being run. */
  refuseNew: () => void;
}

export interface PushedCallsOptions {
  send: Send;
  signal: AbortSignal;
  findTool: (name: string) => SurfaceTool | undefined;
  /** A call has left `running` or `open`. */
  onProgress: () => void;
}

/** Follows each pushed call from its arrival until the server has its result. */
export function createPushedCalls({
  send,
  signal,
  findTool,
  onProgress,
}: PushedCallsOptions): PushedCalls {
  const open = new Set<string>();
  const running = new Map<string, Abort | undefined>();
  /**
   * Calls let go of with no result taken. While a deploy runs two servers that share no store, the
   * one that sent such a call may send it again, since the last event id is then the other's.
   */
  const dropped = new Set<string>();
  const post = createOutbox({ send, signal, isAwaited: (id) => open.has(id), onSettled: forget });
  let refusing = false;

  function forget(toolCallId: string, taken?: boolean): void {
    if (open.delete(toolCallId) && !taken) dropped.add(toolCallId);
    if (dropped.size > MAX_DROPPED) dropped.delete(dropped.values().next().value as string);
    onProgress();
  }

  function answer(result: ToolMessage): void {
    running.delete(result.toolCallId);
    post(result);
    onProgress();
  }

  return {
    open,
    running,
    start(call) {
      const id = call.toolCallId;
      if (open.has(id)) return;
      open.add(id);
      if (dropped.has(id))
        return post(failure(id, "outcome_unknown", "Its result was lost.", true));
      if (refusing) return post(failure(id, "surface_unavailable", "The surface is closing."));
      // Listed first, because a handler may call `close` before it returns.
      running.set(id, undefined);
      const abort = execute(findTool(call.name), call, answer);
      if (running.has(id)) running.set(id, abort);
    },
    cancel(toolCallId, reason) {
      const abort = running.get(toolCallId);
      running.delete(toolCallId);
      forget(toolCallId);
      abort?.(reason ?? new SurfaceError("cancelled", "Nobody waits for this call any more."));
    },
    refuseNew: () => (refusing = true),
  };
}
