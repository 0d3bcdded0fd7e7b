import { type Json, SurfaceError } from "@surfacekit/core";
import { onAbort } from "../abort.ts";
import type { Gate } from "../approval/gate.ts";
import type { Dispatcher } from "../calls/dispatcher.ts";
import type { Environment } from "../environment.ts";
import type { Identity } from "../identity.ts";
import type { SurfaceServerOptions } from "../options.ts";
import type { Registry } from "../registry/registry.ts";
import { overLimit } from "../settings.ts";
import { shuttingDown } from "../shutting-down.ts";
import { atMost } from "../timers.ts";
import { isAgUiAgent } from "./ag-ui-agent.ts";
import { bindAlone, type BindOptions, bindToRun, type BoundTool } from "./bound-tools.ts";
import { initiateRun, messagesOf, type RunOptions, type RunResult } from "./initiated.ts";
import { awaitOffer, readOffer } from "./offer.ts";
import { type RunRequest, serveRun } from "./requested.ts";
import { RunCalls } from "./run-calls.ts";
import type { Admission } from "./run.ts";

export interface RunServices {
  readonly options: SurfaceServerOptions;
  readonly registry: Registry;
  readonly dispatcher: Dispatcher;
  readonly gate: Gate;
}

interface Needs {
  readonly surfaceId?: string | undefined;
  readonly requireTools?: readonly string[] | undefined;
  readonly signal?: AbortSignal | undefined;
}

/** How long closing waits for cancelled runs to store their history. */
const CLOSE_MS = 2000;

/** Admits runs of both origins, and knows which are under way. */
export class Runs {
  readonly #env: Environment;
  readonly #services: RunServices;
  readonly #active = new Map<string, Set<AbortController>>();
  #idle: PromiseWithResolvers<void> | undefined;
  #closed = false;

  constructor(env: Environment, services: RunServices) {
    const { agent } = services.options;
    if (agent != null && typeof agent !== "function" && !isAgUiAgent(agent)) {
      const message = "agent must be a function, or an @ag-ui/client agent such as an HttpAgent.";
      throw new SurfaceError("invalid_options", message);
    }
    this.#env = env;
    this.#services = services;
  }

  /** What it throws, it throws before the response has begun. */
  serve(request: RunRequest): Promise<void> {
    const { identity, surfaceId, extension, input } = request;
    const inline = new Set(input.tools.map(({ name }) => name));
    const requireTools = extension.requireTools?.filter((name) => !inline.has(name));
    return this.#admit(identity, { surfaceId, requireTools }, (admission) =>
      serveRun(this.#env, this.#services.options, admission, request),
    );
  }

  async start(identity: Identity, options: RunOptions): Promise<RunResult> {
    const messages = messagesOf(options);
    if (!Array.isArray(options.requireTools ?? [])) {
      throw new SurfaceError("invalid_options", "requireTools must be an array of names.");
    }
    try {
      return await this.#admit(identity, options, (admission) =>
        initiateRun(this.#services.options, admission, messages, options),
      );
    } catch (error) {
      if (!(error instanceof SurfaceError) || error.messages) throw error;
      throw new SurfaceError(error.code, error.message, { cause: error.cause, messages });
    }
  }

  async bindTools(identity: Identity, binding: BindOptions): Promise<BoundTool[]> {
    const ofRun = bindToRun(binding);
    if (ofRun) return ofRun;
    const { options, registry, dispatcher, gate } = this.#services;
    const { input, signal } = binding;
    const caller = binding.caller as Json | undefined;
    const origin = { identity, caller, threadId: input?.threadId, signal };
    const calls = new RunCalls({ dispatcher, gate, limits: this.#env.limits }, origin);
    const offer = await readOffer(registry, identity, undefined);
    return bindAlone(input?.tools ?? [], offer, calls, options);
  }

  /** Resolves when no run is under way. */
  async idle(): Promise<void> {
    if (this.#active.size > 0) await (this.#idle ??= Promise.withResolvers()).promise;
  }

  /** Refuses new runs, and ends the others with a terminal event. Resolves promptly. */
  async close(): Promise<void> {
    this.#closed = true;
    for (const controls of this.#active.values()) {
      for (const control of controls) control.abort(shuttingDown());
    }
    await atMost(CLOSE_MS, this.idle());
  }

  async #admit<Result>(
    identity: Identity,
    { surfaceId, requireTools, signal }: Needs,
    run: (admission: Admission) => Promise<Result>,
  ): Promise<Result> {
    const { limits, timing, observer } = this.#env;
    const { options, registry, dispatcher, gate } = this.#services;
    const { agent } = options;
    if (!agent) throw new SurfaceError("no_agent", "This server has no agent.");

    const control = this.#enter(identity.principal);
    const cancel = (): void =>
      control.abort(
        new SurfaceError("cancelled", "The run was cancelled.", { cause: signal?.reason }),
      );
    const stopListening = signal && onAbort(signal, cancel);
    if (signal?.aborted) cancel();
    try {
      const offer = await awaitOffer(
        () => readOffer(registry, identity, surfaceId),
        requireTools ?? [],
        timing.graceMs,
        control.signal,
      );
      return await run({ agent, identity, offer, control, dispatcher, gate, limits, observer });
    } finally {
      stopListening?.();
      this.#leave(identity.principal, control);
    }
  }

  #enter(principal: string): AbortController {
    if (this.#closed) throw shuttingDown();
    const { limits } = this.#env;
    const controls = this.#active.get(principal) ?? new Set();
    if (controls.size >= limits.runs) {
      throw overLimit("The number of concurrent runs", limits, "runs", { status: 429 });
    }
    const control = new AbortController();
    this.#active.set(principal, controls.add(control));
    return control;
  }

  #leave(principal: string, control: AbortController): void {
    const controls = this.#active.get(principal);
    controls?.delete(control);
    if (controls?.size === 0) this.#active.delete(principal);
    if (this.#active.size > 0) return;
    this.#idle?.resolve();
    this.#idle = undefined;
  }
}
