import type { ToolMessage } from "@ag-ui/core";
import type { SurfaceError } from "@surfacekit/core";
import type { Environment } from "../environment.ts";
import type { Registry } from "../registry/registry.ts";
import { dismissalOf } from "../registry/rules.ts";
import { overLimit } from "../settings.ts";
import type { NewCall, Outcome, Registration, SurfaceKey } from "../store/store.ts";
import type { Timer } from "../timers.ts";
import { abandoned, type Abandonment, storeAway } from "./failures.ts";
import type { Orphans } from "./orphans.ts";

/** A call, and the caller that waits for it. */
export interface Waiter extends NewCall {
  readonly name: string;
  /** Called once, with the instance that the call was written to. */
  readonly settle: (outcome: ToolMessage | SurfaceError, instance?: string) => void;
}

/** How often waiters read the store without a notice. */
const POLL_MS = 1000;

const REGISTRATION_ENDED: Abandonment = { why: "gone", detail: "its surface is gone" };
const INSTANCE_REPLACED: Abandonment = {
  why: "gone",
  detail: "the process that had it was replaced and did not answer",
};

/**
 * The calls that this server waits for from one surface. Only a call's own lane ever fails it, and
 * only by withdrawing it from the store, which says whether it was written and loses to a result
 * that came first. Steps on the store run one at a time, each for all the calls that need it.
 */
export class Lane {
  readonly #env: Environment;
  readonly #registry: Registry;
  readonly #orphans: Orphans;
  readonly #key: SurfaceKey;
  readonly #onEmpty: () => void;
  readonly #waiters = new Map<string, Waiter>();
  readonly #abandoned = new Map<Waiter, Abandonment>();
  #outbox = new Set<Waiter>();
  #hasOutcomes = false;
  #needsCheck = false;
  #working = false;
  #timer: Timer | undefined;
  #unreachableSince: number | undefined;

  constructor(
    env: Environment,
    registry: Registry,
    orphans: Orphans,
    key: SurfaceKey,
    onEmpty: () => void,
  ) {
    this.#env = env;
    this.#registry = registry;
    this.#orphans = orphans;
    this.#key = key;
    this.#onEmpty = onEmpty;
  }

  add(waiter: Waiter, registration: Registration): void {
    if (!this.#timer) this.#scheduleCheck(registration);
    this.#waiters.set(waiter.id, waiter);
    this.#outbox.add(waiter);
    this.#wake();
  }

  abandon(waiter: Waiter, reason: Abandonment): void {
    if (this.#outbox.delete(waiter)) this.#finish(waiter, abandoned(waiter.name, reason, false));
    else if (this.#waiters.has(waiter.id) && !this.#abandoned.has(waiter)) {
      this.#abandoned.set(waiter, reason);
      this.#wake();
    }
  }

  abandonAll(reason: Abandonment): void {
    for (const waiter of this.#waiters.values()) this.abandon(waiter, reason);
  }

  /** Takes these outcomes, or looks for any that are waiting. */
  collect(outcomes?: readonly Outcome[]): void {
    if (outcomes) this.#accept(outcomes);
    else this.#hasOutcomes = true;
    this.#wake();
  }

  /** Anything may have changed. */
  check(): void {
    this.#needsCheck = true;
    this.collect();
  }

  #wake(): void {
    if (this.#working) return;
    this.#working = true;
    void this.#work();
  }

  async #work(): Promise<void> {
    // The calls that are made together go to the store together.
    await Promise.resolve();
    while (this.#waiters.size > 0) {
      try {
        if (this.#abandoned.size > 0) await this.#withdraw();
        else if (this.#hasOutcomes || this.#outbox.size > 0 || this.#needsCheck) {
          if (this.#outbox.size > 0) await this.#send();
          if (this.#hasOutcomes) await this.#collect();
          if (this.#needsCheck) await this.#check();
        } else break;
        this.#unreachableSince = undefined;
      } catch (error) {
        this.#storeFailed(error);
      }
    }
    this.#working = false;
    if (this.#waiters.size > 0) return;
    clearTimeout(this.#timer);
    this.#onEmpty();
  }

  async #send(): Promise<void> {
    const { store, serverId, limits } = this.#env;
    const batch = [...this.#outbox];
    this.#outbox = new Set();
    try {
      const refused = await store.calls.add(this.#key, serverId, batch, limits.pendingCalls);
      for (const { id, reason } of refused) {
        const waiter = this.#waiters.get(id);
        if (!waiter) continue;
        const error =
          reason === "gone"
            ? abandoned(waiter.name, REGISTRATION_ENDED, false)
            : overLimit("The number of the surface's pending calls", limits, "pendingCalls");
        this.#finish(waiter, error);
      }
    } catch (cause) {
      // They may have been stored all the same, which a withdrawal finds out.
      for (const waiter of batch) this.abandon(waiter, storeAway(cause));
      throw cause;
    }
  }

  async #collect(): Promise<void> {
    const { store, serverId } = this.#env;
    this.#hasOutcomes = false;
    this.#accept(await store.calls.outcomes(this.#key, serverId));
  }

  #accept(outcomes: readonly Outcome[]): void {
    const { store, serverId } = this.#env;
    if (outcomes.length === 0) return;
    const ids = outcomes.map(({ result }) => result.toolCallId);
    store.calls.release(this.#key, serverId, ids).catch((error: unknown) => this.#report(error));
    for (const { result, instance } of outcomes) {
      const waiter = this.#waiters.get(result.toolCallId);
      if (waiter) this.#finish(waiter, result, instance);
    }
  }

  async #withdraw(): Promise<void> {
    const batch = [...this.#abandoned];
    const written = new Map<string, string | undefined>();
    try {
      const ids = batch.map(([waiter]) => waiter.id);
      const withdrawn = await this.#env.store.calls.withdraw(this.#key, ids);
      for (const { id, instance } of withdrawn) written.set(id, instance);
      if (withdrawn.length < batch.length) await this.#collect();
    } catch (error) {
      for (const [waiter] of batch) this.#orphans.add(this.#key, waiter);
      throw error;
    } finally {
      for (const [waiter, reason] of batch) {
        if (!this.#waiters.has(waiter.id)) continue;
        const instance = written.get(waiter.id);
        // Only the store's word that a call was never written shows that it did not run.
        const mayHaveRun = !written.has(waiter.id) || instance !== undefined;
        this.#finish(waiter, abandoned(waiter.name, reason, mayHaveRun), instance);
      }
    }
  }

  /** Gives up on the calls that can no longer be answered. */
  async #check(): Promise<void> {
    this.#needsCheck = false;
    // A call that joins during the read may belong to a newer registration than the one read.
    const waiters = [...this.#waiters.values()];
    const registration = await this.#registry.read(this.#key);
    this.#scheduleCheck(registration);
    for (const waiter of waiters) {
      if (waiter.epoch !== registration?.epoch) this.abandon(waiter, REGISTRATION_ENDED);
    }

    const lapsedBefore = Date.now() - this.#env.timing.graceMs;
    if (!registration?.dismissed.some(({ at }) => at <= lapsedBefore)) return;
    for (const { id, instance } of await this.#env.store.calls.list(this.#key)) {
      const waiter = this.#waiters.get(id);
      const dismissal = dismissalOf(registration, instance);
      if (waiter && dismissal && dismissal.at <= lapsedBefore) {
        this.abandon(waiter, INSTANCE_REPLACED);
      }
    }
  }

  /** Looks again when a grace period ends, and in any case after a while. */
  #scheduleCheck(registration: Registration | undefined): void {
    const now = Date.now();
    let next = Math.min(now + POLL_MS, registration?.expiresAt ?? Infinity);
    for (const { at } of registration?.dismissed ?? []) {
      const end = at + this.#env.timing.graceMs;
      if (end > now) next = Math.min(next, end);
    }
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), next - now);
  }

  /** A result can still come if the store is back soon, so it gets the grace that a surface does. */
  #storeFailed(error: unknown): void {
    const now = Date.now();
    if (this.#unreachableSince === undefined) this.#report(error);
    this.#unreachableSince ??= now;
    this.#scheduleCheck(undefined);
    if (now - this.#unreachableSince >= this.#env.timing.graceMs) this.abandonAll(storeAway(error));
  }

  #finish(waiter: Waiter, outcome: ToolMessage | SurfaceError, instance?: string): void {
    this.#waiters.delete(waiter.id);
    this.#abandoned.delete(waiter);
    waiter.settle(outcome, instance);
  }

  #report(error: unknown): void {
    this.#env.observer.report(error, { source: "store", ...this.#key });
  }
}
