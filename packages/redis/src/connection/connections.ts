import { randomUUID } from "node:crypto";
import type { Keys } from "../keys.ts";
import type { Script } from "../script.ts";
import type { RedisClient } from "./client.ts";
import { Subscriber, type SubscriberOptions } from "./subscriber.ts";
import { within } from "./timing.ts";

export interface Endpoint {
  readonly source: RedisClient;
  /** Whether `source` is the application's, and is used as it is. Else it is only duplicated. */
  readonly borrowed: boolean;
  readonly timeoutMs: number;
  readonly keys: Keys;
}

type Listening = Pick<SubscriberOptions, "channels" | "onMessage" | "onGap">;

/** One may be lost to a busy moment. */
const TOLERATED_PROBES = 2;

/** A store's two connections: one for steps, and one for notices. Idle, they keep no process up. */
export class Connections {
  readonly subscriber: Subscriber;
  readonly #endpoint: Endpoint;
  readonly #probeChannel: string;
  readonly #probing: NodeJS.Timeout;
  #owned: RedisClient | undefined;
  #commands: RedisClient;
  #unheardProbes = 0;

  constructor(endpoint: Endpoint, { channels, onMessage, onGap }: Listening) {
    const { source, timeoutMs, keys } = endpoint;
    this.#endpoint = endpoint;
    this.#probeChannel = keys.inboxes + randomUUID();
    this.#commands = this.#connect();
    this.subscriber = new Subscriber({
      source,
      timeoutMs,
      onGap,
      // Replacing the connection fails the steps that are queued on it.
      onOutage: () => (this.#commands = this.#connect()),
      channels: () => [this.#probeChannel, ...channels()],
      onMessage: (message, channel) => {
        if (channel === this.#probeChannel) this.#unheardProbes = 0;
        else onMessage(message, channel);
      },
    });
    this.#probing = setInterval(() => this.#probe(), timeoutMs).unref();
  }

  /** Waits out a lost connection, but fails at once when Redis has also refused a new one. */
  async run(script: Script<unknown>, keys: string[], values: string[]): Promise<unknown> {
    if (this.subscriber.pending) await this.subscriber.pending;
    this.#assertReachable();
    const input = { keys, arguments: values };
    const { timeoutMs } = this.#endpoint;
    try {
      return await within(timeoutMs, this.#commands.evalSha(script.sha, input));
    } catch (error) {
      this.#assertReachable();
      if (!(error instanceof Error && error.message.startsWith("NOSCRIPT"))) throw error;
      return await within(timeoutMs, this.#commands.eval(script.source, input));
    }
  }

  close(): void {
    clearInterval(this.#probing);
    this.subscriber.stop();
    this.#owned?.destroy();
  }

  #assertReachable(): void {
    if (this.subscriber.failure) throw this.subscriber.failure.cause;
  }

  #connect(): RedisClient {
    const { source, borrowed, timeoutMs } = this.#endpoint;
    if (!borrowed) {
      this.#owned?.destroy();
      this.#owned = source.duplicate();
      this.#owned.unref?.();
      // It keeps trying by itself, and the steps that fail meanwhile say why.
      this.#owned.on("error", () => {});
      this.#owned.connect().catch(() => {});
    }
    // The timeout takes an unsent step off the queue, so that it cannot happen long after it failed.
    return (this.#owned ?? source).withCommandOptions({ timeout: timeoutMs, typeMapping: {} });
  }

  /**
   * A message to itself, which passes through both connections. One that a failover or a firewall
   * has cut without a word would otherwise look open for many minutes.
   */
  #probe(): void {
    if (this.subscriber.failure) this.#unheardProbes = 0;
    else if (this.#unheardProbes++ < TOLERATED_PROBES) {
      this.#commands.publish(this.#probeChannel, "").catch(() => {});
    } else {
      this.#unheardProbes = 0;
      this.#commands = this.#connect();
      this.subscriber.replace(new Error("Redis has gone silent."));
    }
  }
}
