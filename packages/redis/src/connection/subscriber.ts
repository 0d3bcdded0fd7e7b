import { setTimeout as sleep } from "node:timers/promises";
import type { RedisClient } from "./client.ts";
import { retryDelay, within } from "./timing.ts";

export interface SubscriberOptions {
  /** What to duplicate for each connection. */
  readonly source: RedisClient;
  readonly timeoutMs: number;
  readonly channels: () => string[];
  readonly onMessage: (message: string, channel: string) => void;
  /** It is subscribed again, after a time in which it was not. */
  readonly onGap: () => void;
  /** An attempt to subscribe has failed, and the one before it had not. */
  readonly onOutage: () => void;
}

/**
 * Keeps one connection subscribed. A broken one is replaced, not left to mend itself, since a
 * cluster client resubscribes without saying so, and a gap must never pass unnoticed.
 */
export class Subscriber {
  readonly #options: SubscriberOptions;
  readonly #stopped = new AbortController();
  #client: RedisClient | undefined;
  #broken = Promise.withResolvers<never>();
  /** While a first subscription is under way. What was published before it would be missed. */
  pending: Promise<unknown> | undefined;
  /** Why the latest attempt to subscribe failed, until one succeeds. */
  failure: { readonly cause: unknown } | undefined;

  constructor(options: SubscriberOptions) {
    this.#options = options;
    void this.#listen();
  }

  add(channel: string): void {
    this.#wait(this.#change((client) => client.subscribe([channel], this.#options.onMessage)));
  }

  remove(channel: string): void {
    void this.#change((client) => client.unsubscribe(channel));
  }

  /** Gives the connection up, and makes another. */
  replace(cause: unknown): void {
    this.#broken.reject(cause);
  }

  stop(): void {
    this.#stopped.abort();
    this.#client?.destroy();
    this.replace(this.#stopped.signal.reason);
  }

  async #listen(): Promise<void> {
    const { source, timeoutMs, onGap, onOutage } = this.#options;
    const { signal } = this.#stopped;
    for (let first = true, failures = 0; !signal.aborted; first = false) {
      const client = source.duplicate({ minimizeConnections: true, clientSideCache: undefined });
      const broken = (this.#broken = Promise.withResolvers());
      client.unref?.();
      client.on("error", broken.reject);
      client.on("node-error", broken.reject);
      const subscribed = Promise.race([this.#subscribe(client), broken.promise]);
      const attempt = within(timeoutMs, subscribed).then(
        () => void (this.failure = undefined),
        (cause: unknown) => {
          const known = this.failure;
          this.failure = { cause };
          if (!known && !signal.aborted) onOutage();
        },
      );
      if (first) this.#wait(attempt);
      await attempt;
      if (!this.failure) {
        failures = 0;
        if (!first) onGap();
        await broken.promise.catch(() => {});
      }
      this.#client = undefined;
      client.destroy();
      await sleep(retryDelay(failures++), undefined, { signal }).catch(() => {});
    }
  }

  async #subscribe(client: RedisClient): Promise<void> {
    await client.connect();
    this.#client = client;
    await client.subscribe(this.#options.channels(), this.#options.onMessage);
  }

  /** Without a connection there is nothing to do: the next one asks for the channels anew. */
  async #change(change: (client: RedisClient) => Promise<void>): Promise<void> {
    const { reject } = this.#broken;
    if (this.#client) await within(this.#options.timeoutMs, change(this.#client)).catch(reject);
  }

  #wait(subscription: Promise<unknown>): void {
    const pending = Promise.all([this.pending, subscription]).then(() => {
      if (this.pending === pending) this.pending = undefined;
    });
    this.pending = pending;
  }
}
