import { onTestFinished } from "vitest";
import { startRedis } from "./redis.ts";

/** A Redis for the length of one test. */
export async function ownRedis(...settings: string[]) {
  const redis = await startRedis(...settings);
  onTestFinished(() => redis.close());
  return redis;
}
