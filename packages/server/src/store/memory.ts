import { MemoryCalls } from "./memory-calls.ts";
import { memoryHistory } from "./memory-history.ts";
import { MemoryRegistrations } from "./memory-registrations.ts";
import type { Notice, Store } from "./store.ts";

export interface MemoryStoreOptions {
  /** The bound on all principals' private history together. The least recently used goes first. */
  historyBytes?: number;
}

/** The default store. Servers in one process can share it; other processes cannot. */
export function memoryStore({ historyBytes }: MemoryStoreOptions = {}): Store {
  const listeners = new Map<string, (notice: Notice) => void>();
  const notify = (notice: Notice): void => {
    for (const listener of listeners.values()) listener(notice);
  };
  const registrations = new MemoryRegistrations(notify);
  return {
    shared: false,
    registrations,
    calls: new MemoryCalls(registrations, notify),
    history: memoryHistory({ maxBytes: historyBytes }),
    join(serverId, listener) {
      listeners.set(serverId, listener);
      return async () => void listeners.delete(serverId);
    },
  };
}
