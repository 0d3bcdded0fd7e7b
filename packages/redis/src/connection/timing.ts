/** Short even at its longest, since every surface is waiting for Redis to be back. */
export function retryDelay(failures: number): number {
  return Math.min(25 * 2 ** failures, 500) * (1 + Math.random());
}

/** Settles as `work` does, or rejects when Redis has not answered in time. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`Redis did not answer within ${ms} ms.`)), ms);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
