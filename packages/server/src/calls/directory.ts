import type { Registry } from "../registry/registry.ts";
import type { Registration } from "../store/store.ts";
import { nameOf } from "../store/surface-name.ts";

/** Finds the surfaces that a call could go to, with one read for all the calls made together. */
export class Directory {
  readonly #registry: Registry;
  readonly #reads = new Map<string, Promise<Registration[]>>();

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  candidates(principal: string, surfaceId: string | undefined): Promise<Registration[]> {
    // No surface has the empty id, so that name stands for all of them.
    const name = nameOf({ principal, surfaceId: surfaceId ?? "" });
    let read = surfaceId === "" ? Promise.resolve([]) : this.#reads.get(name);
    if (!read) this.#reads.set(name, (read = this.#read(name, principal, surfaceId)));
    return read;
  }

  async #read(name: string, principal: string, surfaceId?: string): Promise<Registration[]> {
    await Promise.resolve();
    // A read that has begun is not shared, or a call could miss a change that came before it.
    this.#reads.delete(name);
    if (surfaceId === undefined) return await this.#registry.list(principal);
    const registration = await this.#registry.read({ principal, surfaceId });
    return registration && !registration.revoked ? [registration] : [];
  }
}
