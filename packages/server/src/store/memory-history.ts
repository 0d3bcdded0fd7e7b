import { LRUCache } from "lru-cache";
import { withDefaults } from "../settings.ts";
import { byteLength } from "../utf8.ts";
import type { HistoryStore, ThreadRef } from "./history.ts";

export interface MemoryHistoryOptions {
  /** Over all principals. Past it, the least recently used threads go. Default 256 MiB. */
  maxBytes?: number;
}

interface Thread {
  principal: string;
  entries: Map<string, string>;
  bytes: number;
  expiresAt: number;
}

/** One principal's share. Its threads' keys are in order of use, oldest first. */
interface Account {
  keys: Set<string>;
  bytes: number;
}

const keyOf = ({ principal, threadId }: ThreadRef): string => JSON.stringify([principal, threadId]);

/** Private history in this process's memory. */
export function memoryHistory(options: MemoryHistoryOptions = {}): HistoryStore {
  const { maxBytes } = withDefaults("memoryHistory", { maxBytes: 256 * 1024 * 1024 }, options);
  const accounts = new Map<string, Account>();
  const threads = new LRUCache<string, Thread>({
    maxSize: maxBytes,
    sizeCalculation: (thread) => Math.max(thread.bytes, 1),
    dispose({ principal, bytes }, key) {
      const account = accounts.get(principal);
      if (!account) return;
      account.bytes -= bytes;
      account.keys.delete(key);
      if (account.keys.size === 0) accounts.delete(principal);
    },
  });

  function live(key: string): Thread | undefined {
    const thread = threads.peek(key);
    if (!thread || thread.expiresAt > Date.now()) return thread;
    threads.delete(key);
    return undefined;
  }

  /** Makes `thread` the most recently used, within its principal's share. */
  function put(key: string, thread: Thread, share: number): void {
    threads.delete(key);
    const others = accounts.get(thread.principal);
    for (const oldest of others?.keys ?? []) {
      if ((others?.bytes ?? 0) + thread.bytes <= share) break;
      threads.delete(oldest);
    }
    threads.set(key, thread);
    const account = accounts.get(thread.principal) ?? { keys: new Set(), bytes: 0 };
    account.keys.add(key);
    account.bytes += thread.bytes;
    accounts.set(thread.principal, account);
  }

  return {
    async load(ref, { ttlMs }) {
      const key = keyOf(ref);
      const thread = live(key);
      if (thread) put(key, { ...thread, expiresAt: Date.now() + ttlMs }, Infinity);
      return new Map(thread?.entries);
    },

    async save(ref, changes, retention) {
      const key = keyOf(ref);
      const before = live(key);
      const entries = before?.entries ?? new Map<string, string>();
      let bytes = before?.bytes ?? byteLength(ref.threadId);
      for (const [name, value] of changes) {
        const old = entries.get(name);
        if (old !== undefined) bytes -= byteLength(name) + byteLength(old);
        if (value !== null) bytes += byteLength(name) + byteLength(value);
      }
      if (bytes > Math.min(retention.maxBytes, maxBytes)) return false;

      for (const [name, value] of changes) {
        if (value === null) entries.delete(name);
        else entries.set(name, value);
      }
      const expiresAt = Date.now() + retention.ttlMs;
      if (entries.size === 0) threads.delete(key);
      else put(key, { principal: ref.principal, entries, bytes, expiresAt }, retention.maxBytes);
      return true;
    },

    async forget(ref) {
      threads.delete(keyOf(ref));
    },
  };
}
