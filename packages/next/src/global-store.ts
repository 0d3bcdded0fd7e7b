import { memoryStore, type MemoryStoreOptions, type Store } from "@surfacekit/server";

export interface GlobalStoreOptions extends MemoryStoreOptions {
  /** Servers with one name share their surfaces and threads. Give unrelated ones their own. */
  name?: string;
}

/**
 * A memory store that the whole process shares. Next.js evaluates a module once for routes, again
 * for pages and server actions, and again after each edit. With this store, the servers so made
 * have one registry, and each runs the latest code.
 *
 * @example
 * export const server = createSurfaceServer({ authenticate, store: globalStore() });
 */
export function globalStore({ name = "default", ...options }: GlobalStoreOptions = {}): Store {
  const stores = globalThis as Record<symbol, Store | undefined>;
  return (stores[Symbol.for(`surfacekit.store.${name}`)] ??= memoryStore(options));
}
