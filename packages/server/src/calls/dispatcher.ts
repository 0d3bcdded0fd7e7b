import type { ToolMessage } from "@ag-ui/core";
import { type CallErrorCode, type CallExtension, type Json, SurfaceError } from "@surfacekit/core";
import { onAbort } from "../abort.ts";
import type { Approval, Gate, GatedCall } from "../approval/gate.ts";
import type { Environment } from "../environment.ts";
import { randomId } from "../random-id.ts";
import { extensionOf } from "../registry/manifest.ts";
import type { Registry } from "../registry/registry.ts";
import { type Route, route, type Target } from "../registry/routing.ts";
import { MAX_DELAY_MS } from "../settings.ts";
import type { Notice, SurfaceKey } from "../store/store.ts";
import { nameOf } from "../store/surface-name.ts";
import { Directory } from "./directory.ts";
import { encodeWithin } from "./encode.ts";
import { abandoned, type Abandonment, failureOf, storeAway } from "./failures.ts";
import { openingFrames } from "./frames.ts";
import { Lane, type Waiter } from "./lane.ts";
import { Orphans } from "./orphans.ts";

export interface CallRequest extends Target {
  /** The principal whose surface is to execute it. */
  readonly owner: string;
  /** The principal that asks, and that asserts `caller`. */
  readonly principal: string;
  readonly args: unknown;
  readonly caller?: Json | undefined;
  /** What `authenticate` said of the principal, for the gate. */
  readonly data?: unknown;
  readonly threadId?: string | undefined;
  readonly timeoutMs?: number | undefined;
  readonly signal?: AbortSignal | undefined;
  /** Only for the call that asks for a decision, which cannot itself wait for one. */
  readonly ungated?: boolean;
  /** Told when the gate has let through a call that it might have held. */
  readonly onCleared?: (approval: Approval | undefined) => void;
}

/** What is known of a call so far. */
interface Trace {
  readonly id: string;
  surfaceId: string | undefined;
  instance: string | undefined;
}

const SERVER_CLOSED: Abandonment = { why: "gone", detail: "the server was closed" };
/** Lets a call outlast its timeout in the store, so that its own lane is what removes it. */
const CLOCK_SKEW_MS = 5000;

/** Takes a call from its caller to its one outcome: route, gate, store, wait. */
export class Dispatcher {
  readonly #env: Environment;
  readonly #registry: Registry;
  readonly #gate: Gate;
  readonly #directory: Directory;
  readonly #orphans: Orphans;
  readonly #lanes = new Map<string, Lane>();
  #active = 0;
  #idle: PromiseWithResolvers<void> | undefined;
  #closed = false;

  constructor(env: Environment, registry: Registry, gate: Gate) {
    this.#env = env;
    this.#registry = registry;
    this.#gate = gate;
    this.#directory = new Directory(registry);
    this.#orphans = new Orphans(env);
  }

  /** Resolves with the surface's result, or rejects with a `SurfaceError` of a call's code. */
  async call(request: CallRequest): Promise<ToolMessage> {
    const { owner, name, surfaceId } = request;
    const trace: Trace = { id: randomId(), surfaceId, instance: undefined };
    const startedAt = this.#env.observer.emit ? performance.now() : 0;
    let failure: SurfaceError | undefined;
    this.#active++;
    try {
      this.#assertWanted(request, this.#closed);
      let args = encodeWithin(this.#env.limits, "The arguments", request.args ?? {});
      let target = route(await this.#directory.candidates(owner, surfaceId), request);

      if (!request.ungated && this.#gate.mayHold(target.tool)) {
        trace.surfaceId = target.registration.surfaceId;
        const approval = await this.#gate.pass(gated(request, trace.id, args), target.tool);
        if (approval) {
          args = encodeWithin(this.#env.limits, "The approved arguments", approval.args);
          // A decision can take long, and the surface may have registered anew meanwhile.
          target = route(await this.#directory.candidates(owner, surfaceId), request);
        }
        request.onCleared?.(approval);
      }
      return await this.#deliver(request, trace, target, args);
    } catch (error) {
      failure = this.#asCallError(request, error);
      throw failure;
    } finally {
      this.#env.observer.emit?.({
        type: "call.settled",
        principal: owner,
        toolCallId: trace.id,
        name,
        threadId: request.threadId,
        surfaceId: trace.surfaceId,
        instance: trace.instance,
        outcome: failure ? (failure.code as CallErrorCode) : "ok",
        mayHaveRun: failure?.mayHaveRun ?? true,
        durationMs: performance.now() - startedAt,
      });
      if (--this.#active === 0) this.#idle?.resolve();
    }
  }

  notice(notice: Notice): void {
    if (notice.type === "gap") for (const lane of this.#lanes.values()) lane.check();
    else if (notice.type === "outcomes") this.#lanes.get(nameOf(notice))?.collect(notice.outcomes);
    else if (notice.type === "registration") this.#lanes.get(nameOf(notice))?.check();
  }

  get busy(): boolean {
    return this.#active > 0;
  }

  /** Resolves when no call is under way. */
  async idle(): Promise<void> {
    while (this.busy) {
      await (this.#idle ??= Promise.withResolvers()).promise;
      this.#idle = undefined;
    }
  }

  /** Refuses new calls. The others fail too, unless another server can still deliver them. */
  close(): void {
    this.#closed = true;
    this.#orphans.close();
    if (this.#env.store.shared) return;
    for (const lane of this.#lanes.values()) lane.abandonAll(SERVER_CLOSED);
  }

  #deliver(request: CallRequest, trace: Trace, target: Route, args: string): Promise<ToolMessage> {
    // With a shared store, a call that was made before the server closed goes on.
    this.#assertWanted(request, this.#closed && !this.#env.store.shared);
    const { timing, limits, observer } = this.#env;
    const { owner, principal, name, caller, threadId, signal } = request;
    const { registration, tool } = target;
    const { id } = trace;
    const surfaceId = (trace.surfaceId = registration.surfaceId);
    const extension: CallExtension = { principal, caller, threadId };
    const context = encodeWithin(limits, "The caller's details", extension);
    const timeoutMs = Math.min(
      request.timeoutMs ?? extensionOf(tool)?.timeoutMs ?? timing.callTimeoutMs,
      MAX_DELAY_MS,
    );

    const result = new Promise<ToolMessage>((resolve, reject) => {
      const lane = this.#laneFor({ principal: owner, surfaceId });
      const waiter: Waiter = {
        id,
        name,
        epoch: registration.epoch,
        frames: openingFrames(id, name, args, context),
        expiresAt: Date.now() + Math.ceil(timeoutMs) + CLOCK_SKEW_MS,
        settle(outcome, instance) {
          clearTimeout(timer);
          stopListening?.();
          trace.instance = instance;
          if (!("role" in outcome)) return reject(outcome);
          const failure = failureOf(outcome);
          if (failure) reject(failure);
          else resolve(outcome);
        },
      };
      const timer = setTimeout(
        () => lane.abandon(waiter, { why: "timeout", timeoutMs }),
        timeoutMs,
      );
      const stopListening =
        signal &&
        onAbort(signal, () => lane.abandon(waiter, { why: "cancelled", cause: signal.reason }));
      lane.add(waiter, registration);
    });
    observer.emit?.({
      type: "call.started",
      principal: owner,
      toolCallId: id,
      name,
      threadId,
      surfaceId,
    });
    return result;
  }

  #laneFor(key: SurfaceKey): Lane {
    const name = nameOf(key);
    let lane = this.#lanes.get(name);
    if (!lane) {
      lane = new Lane(this.#env, this.#registry, this.#orphans, key, () =>
        this.#lanes.delete(name),
      );
      this.#lanes.set(name, lane);
    }
    return lane;
  }

  #assertWanted({ name, signal, timeoutMs }: CallRequest, closed: boolean): void {
    if (signal?.aborted) throw abandoned(name, { why: "cancelled", cause: signal.reason }, false);
    if (closed) throw abandoned(name, SERVER_CLOSED, false);
    if (timeoutMs !== undefined && !(timeoutMs > 0)) {
      throw abandoned(name, { why: "timeout", timeoutMs }, false);
    }
  }

  /** Whatever else was thrown came from the store, before the call was put in it. */
  #asCallError({ owner, name }: CallRequest, error: unknown): SurfaceError {
    if (error instanceof SurfaceError && error.code !== "store_unavailable") return error;
    this.#env.observer.report(error, { source: "store", principal: owner });
    return abandoned(name, storeAway(error), false);
  }
}

/** The gate gets its own copy of the arguments, so that what it sees is what would be sent. */
function gated(request: CallRequest, toolCallId: string, args: string): GatedCall {
  const { name, threadId, principal, caller, data, signal } = request;
  return { name, args: JSON.parse(args), toolCallId, threadId, principal, caller, data, signal };
}
