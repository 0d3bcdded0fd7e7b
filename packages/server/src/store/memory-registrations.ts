import type { Notice, Registration, RegistrationStore, SurfaceKey, Swap } from "./store.ts";

export interface Entry {
  registration: Registration;
  /** The last sequence number given to a call. */
  sequence: number;
}

interface Principal {
  readonly entries: Map<string, Entry>;
  streams: number;
}

export class MemoryRegistrations implements RegistrationStore {
  readonly #principals = new Map<string, Principal>();
  readonly #notify: (notice: Notice) => void;

  constructor(notify: (notice: Notice) => void) {
    this.#notify = notify;
  }

  /** Synchronous, so that a step on calls can depend on the registration atomically. */
  entry({ principal, surfaceId }: SurfaceKey): Entry | undefined {
    return this.#principals.get(principal)?.entries.get(surfaceId);
  }

  async read(key: SurfaceKey): Promise<Registration | undefined> {
    return this.entry(key)?.registration;
  }

  async list(principal: string): Promise<Registration[]> {
    const entries = this.#principals.get(principal)?.entries.values() ?? [];
    return [...entries].map((entry) => entry.registration);
  }

  async countStreams(principal: string): Promise<number> {
    return this.#principals.get(principal)?.streams ?? 0;
  }

  async swap(key: SurfaceKey, swap: Swap): Promise<"done" | "conflict" | "full"> {
    const { expected, next, maxSurfaces, notice } = swap;
    const current = this.entry(key)?.registration;
    if (current?.epoch !== expected?.epoch || current?.revision !== expected?.revision) {
      return "conflict";
    }
    const principal = this.#principals.get(key.principal) ?? { entries: new Map(), streams: 0 };
    if (next && !current && isFull(principal, maxSurfaces)) return "full";

    put(principal, key.surfaceId, next);
    if (principal.entries.size > 0) this.#principals.set(key.principal, principal);
    else this.#principals.delete(key.principal);
    if (notice) this.#notify(notice);
    return "done";
  }
}

function put(principal: Principal, surfaceId: string, next: Registration | undefined): void {
  const entry = principal.entries.get(surfaceId);
  principal.streams += (next?.stream ? 1 : 0) - (entry?.registration.stream ? 1 : 0);
  if (!next) principal.entries.delete(surfaceId);
  else if (entry) entry.registration = next;
  else principal.entries.set(surfaceId, { registration: next, sequence: 0 });
}

function isFull(principal: Principal, maxSurfaces: number): boolean {
  if (principal.entries.size < maxSurfaces) return false;
  const now = Date.now();
  for (const [surfaceId, { registration }] of principal.entries) {
    if (registration.expiresAt <= now) put(principal, surfaceId, undefined);
  }
  return principal.entries.size >= maxSurfaces;
}
