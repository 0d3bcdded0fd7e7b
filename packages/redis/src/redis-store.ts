import { type Store, SurfaceError } from "@surfacekit/server";
import { createClient } from "redis";
import { RedisCalls } from "./calls/calls.ts";
import type { RedisClient } from "./connection/client.ts";
import { Link } from "./connection/link.ts";
import { retryDelay } from "./connection/timing.ts";
import { redisHistory } from "./history/history.ts";
import { Keys } from "./keys.ts";
import { RedisRegistrations } from "./registrations/registrations.ts";

interface Address {
  /** `redis://`, `rediss://` or `unix://`, with any credentials and database. */
  url: string;
  client?: never;
}

interface OwnClient {
  /**
   * From `createClient` or `createCluster`. You connect it and close it. The store listens on a
   * duplicate, which it closes itself.
   */
  client: RedisClient;
  url?: never;
}

export type RedisStoreOptions = (Address | OwnClient) & {
  /** Begins every key and channel. Servers act as one if they share it. Default `surfacekit`. */
  prefix?: string;
  /** How long one step waits for Redis before it fails with `store_unavailable`. Default 5 s. */
  timeoutMs?: number;
};

const MAX_TIMEOUT_MS = 2 ** 31 - 1;

/**
 * The store for several instances: any of them serves any request. It connects on first use, and
 * disconnects when its last server closes.
 *
 * @example
 * createSurfaceServer({ authenticate, store: redisStore({ url: "redis://127.0.0.1:6379" }) });
 */
export function redisStore(options: RedisStoreOptions): Store {
  const { url, client, prefix = "surfacekit", timeoutMs = 5000 } = options ?? {};
  if ((url === undefined) === (client === undefined)) {
    throw invalid("needs either a url or a client, and not both");
  }
  if (client !== undefined && typeof client?.withCommandOptions !== "function") {
    throw invalid('needs a client from createClient or createCluster of the "redis" package');
  }
  if (typeof prefix !== "string" || !/^[^{}]+$/.test(prefix)) {
    throw invalid("needs a prefix that is not empty and has no braces, which mark a hash tag");
  }
  if (typeof timeoutMs !== "number" || !(timeoutMs > 0)) {
    throw invalid("needs a timeoutMs above 0");
  }

  const keys = new Keys(prefix);
  const link = new Link({
    source: client ?? clientFor(url),
    borrowed: client !== undefined,
    timeoutMs: Math.min(Math.ceil(timeoutMs), MAX_TIMEOUT_MS),
    keys,
  });
  return {
    shared: true,
    registrations: new RedisRegistrations(link, keys),
    calls: new RedisCalls(link, keys),
    history: redisHistory(link, keys),
    join: (serverId, listener) => link.join(serverId, listener),
  };
}

function clientFor(url: string | undefined): RedisClient {
  try {
    // Given an empty one, the client would quietly choose localhost.
    if (url) return createClient({ url, socket: { reconnectStrategy: retryDelay } });
  } catch {
    // That error quotes the URL, password and all.
  }
  throw invalid("needs a url such as redis://user:password@host:6379/0");
}

function invalid(problem: string): SurfaceError {
  return new SurfaceError("invalid_options", `redisStore ${problem}.`);
}
