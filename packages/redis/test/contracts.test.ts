import { type Redis, redisServer, startRedis } from "test-support/redis";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";
import { allContracts, immortalKeys } from "./support.ts";

describe.skipIf(!redisServer)("one server", () => {
  let redis: Redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis.close());
  afterEach(async () => expect(await immortalKeys(redis), "keys with no expiry").toEqual([]));

  allContracts("Redis", () => ({ url: redis.url }));
});
