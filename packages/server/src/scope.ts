import type { Tool, ToolMessage } from "@ag-ui/core";
import type { Json, JsonInput } from "@surfacekit/core";
import type { Dispatcher } from "./calls/dispatcher.ts";
import type { Environment } from "./environment.ts";
import type { Identity } from "./identity.ts";
import type { Registry } from "./registry/registry.ts";
import { offeredTools } from "./registry/routing.ts";
import { isConnected, revoke } from "./registry/rules.ts";
import type { BindOptions, BoundTool } from "./runs/bound-tools.ts";
import type { RunOptions, RunResult } from "./runs/initiated.ts";
import type { Runs } from "./runs/runs.ts";

export interface SurfaceInfo {
  id: string;
  /** False while it is within its grace period. Its tools stay listed, and calls wait. */
  connected: boolean;
  tools: Tool[];
}

export interface CallOptions {
  /** The surface to execute it. Default: the connected one that offers the tool and joined last. */
  surfaceId?: string;
  /** Whom and where the call is for. It reaches the approval gate and `execute`. */
  caller?: JsonInput | undefined;
  threadId?: string;
  /** Starts after any approval. Default: the tool's own, or else `timing.callTimeoutMs`. */
  timeoutMs?: number;
  /** Cancels the call, and fires the handler's signal. */
  signal?: AbortSignal;
}

/** One principal's surfaces, tools and threads. */
export interface Scope {
  readonly principal: string;
  /** Sorted by id. */
  listSurfaces(): Promise<SurfaceInfo[]>;
  /** The tools that a model may be offered, sorted by name. */
  listTools(): Promise<Tool[]>;
  /**
   * Pushes a call to one surface, and resolves with its result. The handler runs at most once.
   * Rejects with a `SurfaceError`, whose `mayHaveRun` says whether a retry is safe.
   */
  callTool(name: string, args?: unknown, options?: CallOptions): Promise<ToolMessage>;
  /** Runs the agent with no client asking. The result is unfiltered. */
  run(options: RunOptions): Promise<RunResult>;
  /** For adapters to agent frameworks: the client tools, named for a model and behind the gate. */
  bindTools(options?: BindOptions): Promise<BoundTool[]>;
  /** Cuts a surface off, and keeps that process out. To keep a user out, `authenticate` must too. */
  disconnect(surfaceId: string): Promise<void>;
  /** Deletes a thread's private history. */
  forgetThread(threadId: string): Promise<void>;
}

export interface ScopeServices {
  readonly registry: Registry;
  readonly dispatcher: Dispatcher;
  readonly runs: Runs;
}

export function createScope(env: Environment, services: ScopeServices, identity: Identity): Scope {
  const { registry, dispatcher, runs } = services;
  const { principal, data } = identity;
  // Manifests are shared, between principals too, so applications only ever get copies.
  return {
    principal,
    async listSurfaces() {
      const surfaces = await registry.list(principal);
      const now = Date.now();
      return surfaces
        .sort((a, b) => (a.surfaceId < b.surfaceId ? -1 : 1))
        .map((surface) => ({
          id: surface.surfaceId,
          connected: isConnected(surface, now),
          tools: structuredClone([...surface.manifest.tools]),
        }));
    },
    listTools: async () => structuredClone(offeredTools(await registry.list(principal))),
    callTool(name, args, { surfaceId, caller, threadId, timeoutMs, signal } = {}) {
      const owner = principal;
      return dispatcher.call({
        owner,
        principal,
        data,
        name,
        args,
        surfaceId,
        caller: caller as Json | undefined,
        threadId,
        timeoutMs,
        signal,
      });
    },
    run: (options) => runs.start(identity, options),
    bindTools: (options = {}) => runs.bindTools(identity, options),
    async disconnect(surfaceId) {
      await registry.update({ principal, surfaceId }, revoke, { reason: "revoked" });
    },
    forgetThread: (threadId) => env.store.history.forget({ principal, threadId }),
  };
}
