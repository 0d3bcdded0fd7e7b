/** One principal's thread. */
export interface ThreadRef {
  principal: string;
  threadId: string;
}

/** How long a thread is kept, and how much a principal may keep. */
export interface Retention {
  /** A thread expires this long after its last `load` or `save`. */
  ttlMs: number;
  /** Over all of the principal's threads: the UTF-8 bytes of thread ids, keys and values. */
  maxBytes: number;
}

/**
 * Keeps private history. A thread is a map of opaque strings. A run writes only the entries that it
 * changed, so concurrent runs on one thread, on any instances, keep each other's.
 */
export interface HistoryStore {
  /** The thread's entries, none if it is unknown. Counts as a use, and restarts its `ttlMs`. */
  load(thread: ThreadRef, retention: Retention): Promise<Map<string, string>>;
  /**
   * Sets entries, and deletes those given as `null`, in one atomic step. To stay within `maxBytes`
   * it forgets the principal's other threads, least recently used first. If this thread alone would
   * be over, it changes nothing and resolves to false.
   */
  save(
    thread: ThreadRef,
    changes: ReadonlyMap<string, string | null>,
    retention: Retention,
  ): Promise<boolean>;
  forget(thread: ThreadRef): Promise<void>;
}
