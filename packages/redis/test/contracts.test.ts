import { type Redis, redisServer, startRedis } from "test-support/redis";
import { afterAll, beforeAll, describe } from "vitest";
import { deliveryContract } from "../../server/test/delivery-contract.ts";
import { historyContract } from "../../server/test/history-contract.ts";
import { redisStore } from "../src/index.ts";

describe.skipIf(!redisServer)("with a URL", () => {
  let redis: Redis;
  beforeAll(async () => void (redis = await startRedis()));
  afterAll(() => redis.close());
  const open = () => redisStore({ url: redis.url, prefix: crypto.randomUUID() });

  deliveryContract("Redis", open);
  historyContract("Redis", () => open().history);
});
