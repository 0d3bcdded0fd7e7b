import { type Notice, SurfaceError } from "@surfacekit/server";
import type { Script } from "../script.ts";
import { Connections, type Endpoint } from "./connections.ts";

/** How long the connections wait for another step when no server has joined. */
const LINGER_MS = 1000;

/** The way to Redis. It is open from the first step, for as long as a server or a step needs it. */
export class Link {
  readonly #endpoint: Endpoint;
  /** By their channels. */
  readonly #servers = new Map<string, (notice: Notice) => void>();
  #connections: Connections | undefined;
  #steps = 0;
  #idle: PromiseWithResolvers<void> | undefined;
  #linger: NodeJS.Timeout | undefined;

  constructor(endpoint: Endpoint) {
    this.#endpoint = endpoint;
  }

  /** Runs one step, or rejects with `store_unavailable` in bounded time. */
  async run<Reply>(script: Script<Reply>, keys: string[], values: string[]): Promise<Reply> {
    this.#steps++;
    try {
      return (await (this.#connections ??= this.#open()).run(script, keys, values)) as Reply;
    } catch (cause) {
      throw unavailable(cause);
    } finally {
      if (--this.#steps === 0) this.#rest();
    }
  }

  join(serverId: string, listener: (notice: Notice) => void): () => Promise<void> {
    const inbox = this.#endpoint.keys.inboxes + serverId;
    this.#servers.set(inbox, listener);
    this.#connections?.subscriber.add(inbox);
    return async () => {
      this.#servers.delete(inbox);
      if (this.#servers.size > 0) return this.#connections?.subscriber.remove(inbox);
      if (this.#steps > 0) await (this.#idle ??= Promise.withResolvers()).promise;
      this.#closeIfUnused();
    };
  }

  #open(): Connections {
    const { everyone } = this.#endpoint.keys;
    const tellAll = (notice: Notice): void => {
      for (const listener of this.#servers.values()) listener(notice);
    };
    return new Connections(this.#endpoint, {
      channels: () => [everyone, ...this.#servers.keys()],
      onGap: () => tellAll({ type: "gap" }),
      onMessage: (message, channel) => {
        const listener = channel === everyone ? tellAll : this.#servers.get(channel);
        listener?.(JSON.parse(message));
      },
    });
  }

  #rest(): void {
    this.#idle?.resolve();
    this.#idle = undefined;
    if (this.#servers.size > 0) return;
    clearTimeout(this.#linger);
    this.#linger = setTimeout(() => this.#closeIfUnused(), LINGER_MS);
  }

  #closeIfUnused(): void {
    if (this.#servers.size + this.#steps > 0) return;
    clearTimeout(this.#linger);
    this.#connections?.close();
    this.#connections = undefined;
  }
}

/** The message may reach a client, so addresses and Redis's own words stay in the cause. */
function unavailable(cause: unknown): SurfaceError {
  const message = "Redis cannot be reached, or refused the step.";
  return new SurfaceError("store_unavailable", message, { cause });
}
