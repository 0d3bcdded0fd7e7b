import type { Environment } from "../environment.ts";
import type { NewCall, SurfaceKey } from "../store/store.ts";
import { nameOf } from "../store/surface-name.ts";
import { background, type Timer } from "../timers.ts";

const RETRY_MS = 1000;

/**
 * Calls whose callers gave up while the store was away. Left in it, they would still be delivered,
 * and a running handler would never hear of it, so they are withdrawn once the store is back.
 */
export class Orphans {
  readonly #env: Environment;
  /** For each surface, when each of its calls expires by itself. */
  readonly #surfaces = new Map<string, { key: SurfaceKey; expiries: Map<string, number> }>();
  #timer: Timer | undefined;
  #closed = false;

  constructor(env: Environment) {
    this.#env = env;
  }

  add(key: SurfaceKey, { id, expiresAt }: NewCall): void {
    const expiries = this.#surfaces.get(nameOf(key))?.expiries ?? new Map<string, number>();
    this.#surfaces.set(nameOf(key), { key, expiries: expiries.set(id, expiresAt) });
    this.#schedule();
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  #schedule(): void {
    if (this.#closed || this.#surfaces.size === 0) return;
    this.#timer ??= background(() => void this.#retry(), RETRY_MS);
  }

  async #retry(): Promise<void> {
    const { store, serverId } = this.#env;
    const attempts = [...this.#surfaces].map(async ([name, { key, expiries }]) => {
      const ids = [...expiries.keys()];
      try {
        await store.calls.withdraw(key, ids);
        await store.calls.release(key, serverId, ids);
        for (const id of ids) expiries.delete(id);
      } catch {
        // Their lane has reported the outage.
        for (const [id, expiresAt] of expiries) if (expiresAt <= Date.now()) expiries.delete(id);
      }
      if (expiries.size === 0) this.#surfaces.delete(name);
    });
    await Promise.all(attempts);
    this.#timer = undefined;
    this.#schedule();
  }
}
