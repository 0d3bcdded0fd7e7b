import type { ToolMessage } from "@ag-ui/core";
import type { MemoryRegistrations } from "./memory-registrations.ts";
import type {
  Binding,
  CallStore,
  Claim,
  Claimed,
  NewCall,
  Notice,
  Outcome,
  RefusedCall,
  SurfaceKey,
} from "./store.ts";
import { nameOf } from "./surface-name.ts";

interface Pending extends NewCall {
  readonly serverId: string;
  instance: string | undefined;
  sequence: number;
}

/** One surface's calls. It exists only while it holds something. */
interface Queue {
  /** In the order of arrival, which is also that of their sequence numbers. */
  readonly pending: Map<string, Pending>;
  readonly unwritten: Set<Pending>;
  /** By the server that waits. */
  readonly outcomes: Map<string, Outcome[]>;
}

export class MemoryCalls implements CallStore {
  readonly #queues = new Map<string, Queue>();
  readonly #registrations: MemoryRegistrations;
  readonly #notify: (notice: Notice) => void;

  constructor(registrations: MemoryRegistrations, notify: (notice: Notice) => void) {
    this.#registrations = registrations;
    this.#notify = notify;
  }

  async add(
    key: SurfaceKey,
    serverId: string,
    calls: readonly NewCall[],
    maxPending: number,
  ): Promise<RefusedCall[]> {
    const current = this.#registrations.entry(key)?.registration.epoch;
    const name = nameOf(key);
    const queue = this.#queues.get(name) ?? emptyQueue();
    if (queue.pending.size + calls.length > maxPending) dropExpired(queue);

    const refused: RefusedCall[] = [];
    for (const { id, epoch, frames, expiresAt } of calls) {
      if (epoch !== current) refused.push({ id, reason: "gone" });
      else if (queue.pending.size >= maxPending) refused.push({ id, reason: "full" });
      else {
        const call = { id, epoch, frames, expiresAt, serverId, instance: undefined, sequence: 0 };
        queue.pending.set(id, call);
        queue.unwritten.add(call);
      }
    }
    if (refused.length < calls.length) {
      this.#queues.set(name, queue);
      this.#notify({ type: "calls", principal: key.principal, surfaceId: key.surfaceId });
    }
    return refused;
  }

  async claim(key: SurfaceKey, claim: Claim): Promise<Claimed | undefined> {
    const entry = this.#registrations.entry(key);
    if (!entry || entry.registration.stream?.generation !== claim.generation) return undefined;
    const { epoch, instance } = entry.registration;
    const queue = this.#queues.get(nameOf(key));
    const calls: Pending[] = [];
    if (!queue) return { calls, more: false };

    const now = Date.now();
    let room = claim.maxBytes;
    // Written calls need a look only when the instance may have missed some.
    const candidates = claim.after < entry.sequence ? queue.pending.values() : queue.unwritten;
    for (const call of candidates) {
      if (room <= 0) break;
      if (call.epoch !== epoch || call.expiresAt <= now) continue;
      if (queue.unwritten.delete(call)) {
        call.instance = instance;
        call.sequence = ++entry.sequence;
      } else if (call.instance !== instance || call.sequence <= claim.after) continue;
      calls.push(call);
      room -= call.frames.length;
    }
    return { calls, more: room <= 0 };
  }

  async list(key: SurfaceKey): Promise<Binding[]> {
    const pending = this.#queues.get(nameOf(key))?.pending.values() ?? [];
    const now = Date.now();
    const awaited = [...pending].filter((call) => call.expiresAt > now);
    return awaited.map(({ id, instance }) => ({ id, instance }));
  }

  async settle(key: SurfaceKey, results: readonly ToolMessage[]): Promise<string[]> {
    const queue = this.#queues.get(nameOf(key));
    const unknown: string[] = [];
    for (const result of results) {
      const call = queue && remove(queue, result.toolCallId);
      if (!call) {
        unknown.push(result.toolCallId);
        continue;
      }
      const outcome = { result, instance: call.instance };
      const waiting = queue.outcomes.get(call.serverId);
      if (waiting) waiting.push(outcome);
      else queue.outcomes.set(call.serverId, [outcome]);
    }
    if (unknown.length < results.length) {
      this.#notify({ type: "outcomes", principal: key.principal, surfaceId: key.surfaceId });
    }
    return unknown;
  }

  async withdraw(key: SurfaceKey, ids: readonly string[]): Promise<Binding[]> {
    const queue = this.#queues.get(nameOf(key));
    if (!queue) return [];
    const removed = ids.flatMap((id) => remove(queue, id) ?? []);
    this.#dropIfEmpty(key, queue);

    const current = this.#registrations.entry(key)?.registration.instance;
    const written = removed.filter((call) => call.instance && call.instance === current);
    if (written.length > 0) {
      const { principal, surfaceId } = key;
      this.#notify({ type: "withdrawn", principal, surfaceId, ids: written.map(({ id }) => id) });
    }
    return removed.map(({ id, instance }) => ({ id, instance }));
  }

  async outcomes(key: SurfaceKey, serverId: string): Promise<Outcome[]> {
    return this.#queues.get(nameOf(key))?.outcomes.get(serverId)?.slice() ?? [];
  }

  async release(key: SurfaceKey, serverId: string, ids: readonly string[]): Promise<void> {
    const queue = this.#queues.get(nameOf(key));
    if (!queue) return;
    const released = new Set(ids);
    const rest = queue.outcomes.get(serverId)?.filter((o) => !released.has(o.result.toolCallId));
    if (rest?.length) queue.outcomes.set(serverId, rest);
    else queue.outcomes.delete(serverId);
    this.#dropIfEmpty(key, queue);
  }

  #dropIfEmpty(key: SurfaceKey, queue: Queue): void {
    if (queue.pending.size + queue.outcomes.size === 0) this.#queues.delete(nameOf(key));
  }
}

function emptyQueue(): Queue {
  return { pending: new Map(), unwritten: new Set(), outcomes: new Map() };
}

function remove(queue: Queue, id: string): Pending | undefined {
  const call = queue.pending.get(id);
  if (!call) return undefined;
  queue.pending.delete(id);
  if (call.sequence === 0) queue.unwritten.delete(call);
  return call;
}

function dropExpired(queue: Queue): void {
  const now = Date.now();
  for (const call of queue.pending.values()) if (call.expiresAt <= now) remove(queue, call.id);
}
