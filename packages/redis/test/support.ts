import { createSurface, defineTool } from "@surfacekit/client";
import type { Redis } from "test-support/redis";
import { onTestFinished } from "vitest";
import { deliveryContract } from "../../server/test/delivery-contract.ts";
import { historyContract } from "../../server/test/history-contract.ts";
import { storeContract } from "../../server/test/store-contract.ts";
import { redisStore, type RedisStoreOptions } from "../src/index.ts";

/** Everything that the memory store passes. Each test gets a prefix of its own. */
export function allContracts(name: string, options: () => RedisStoreOptions) {
  const share = () => {
    const prefix = crypto.randomUUID();
    return () => redisStore({ ...options(), prefix });
  };
  storeContract(name, share);
  deliveryContract(name, () => share()());
  historyContract(name, () => share()().history);
}

export async function keysOf(redis: Redis) {
  return (await redis.cli("KEYS", "*")).split("\n").filter(Boolean).toSorted();
}

/** The keys that have no expiry, as of one moment. */
export async function immortalKeys(redis: Redis) {
  const script = `local found = {}
    for _, key in ipairs(redis.call('KEYS', '*')) do
      if redis.call('PTTL', key) == -1 then found[#found + 1] = key end
    end
    return found`;
  return (await redis.cli("EVAL", script, "0")).split("\n").filter(Boolean);
}

/** Not counting the one that asks. */
export async function connectionsOf(redis: Redis) {
  return (await redis.cli("CLIENT", "LIST")).split("\n").length - 1;
}

/** The real client, with one tool, `work`. */
export async function connectSurface(url: string, execute: (args: any, context: any) => unknown) {
  const surface = createSurface({
    url,
    headers: { "x-user": "bot" },
    tools: [defineTool({ name: "work", description: "", parameters: { type: "object" }, execute })],
  });
  onTestFinished(() => surface.close());
  await surface.connect();
  return surface;
}
