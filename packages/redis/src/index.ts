export type { RedisClient } from "./connection/client.ts";
export { redisStore } from "./redis-store.ts";
export type { RedisStoreOptions } from "./redis-store.ts";
