"use client";

import {
  declareTool,
  runAgent,
  type RunOptions,
  type RunResult,
  type ToolDefinition,
} from "@surfacekit/client";
import {
  useCallback,
  useEffect,
  useInsertionEffect,
  useMemo,
  useRef,
  useSyncExternalStore,
} from "react";
import { useStore } from "./provider.ts";
import { IDLE, type ProviderStatus } from "./store.ts";

export interface SurfaceToolOptions {
  /** Whether to offer the tool. Default true. */
  enabled?: boolean | undefined;
}

/**
 * Offers a tool while the component is mounted. `execute` and the schema are those of the latest
 * render, and need no memoising: the server hears only of changes that it can see.
 */
export function useSurfaceTool<Schema extends object = object>(
  tool: ToolDefinition<Schema>,
  { enabled = true }: SurfaceToolOptions = {},
): void {
  const store = useStore("useSurfaceTool");
  const { name, description, parameters, timeoutMs, needsApproval } = tool;
  const signature = useMemo(
    () => JSON.stringify(declareTool(tool)),
    [name, description, parameters, timeoutMs, needsApproval],
  );
  const ref = useRef(tool);
  useInsertionEffect(() => {
    ref.current = tool;
  });
  useEffect(
    () => (enabled ? store.addTool({ name, signature, ref }) : undefined),
    [store, enabled, name, signature],
  );
}

/** The state of the stream for pushed calls. It is `idle` while none is wanted, and on a server. */
export function useSurfaceStatus(): ProviderStatus {
  const store = useStore("useSurfaceStatus");
  return useSyncExternalStore(store.subscribe, store.getStatus, () => IDLE);
}

/**
 * `runAgent` for this page's tools, as a function that never changes. A run needs no stream, goes
 * on in a hidden tab, and ends when the provider unmounts.
 */
export function useRunAgent(): (options: RunOptions) => Promise<RunResult> {
  const store = useStore("useRunAgent");
  return useCallback(async (options) => runAgent(await store.forRuns(), options), [store]);
}
