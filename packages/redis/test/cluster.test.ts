import { createCluster } from "redis";
import { freePort } from "test-support/listen";
import { type Redis, redisServer, startRedis } from "test-support/redis";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import type { Notice } from "@surfacekit/server";
import { KEY } from "../../server/test/store/rig.ts";
import { redisStore } from "../src/index.ts";
import { allContracts, keysOf } from "./support.ts";

const SLOTS = [
  ["0", "5460"],
  ["5461", "10922"],
  ["10923", "16383"],
];

async function startCluster() {
  const nodes: Redis[] = [];
  let seed: string[] | undefined;
  for (const slots of SLOTS) {
    const bus = `${await freePort()}`;
    const node = await startRedis("--cluster-enabled", "yes", "--cluster-port", bus);
    nodes.push(node);
    await node.cli("CLUSTER", "ADDSLOTSRANGE", ...slots);
    if (seed) await node.cli("CLUSTER", "MEET", ...seed);
    seed ??= ["127.0.0.1", `${node.port}`, bus];
  }
  for (const node of nodes) {
    const formed = async () => (await node.cli("CLUSTER", "INFO")).includes("cluster_state:ok");
    await vi.waitUntil(formed, { timeout: 50_000, interval: 100 });
  }
  return nodes;
}

describe.skipIf(!redisServer)("three masters", () => {
  let nodes: Redis[];
  let client: ReturnType<typeof createCluster>;
  beforeAll(async () => {
    nodes = await startCluster();
    client = createCluster({ rootNodes: nodes.map(({ url }) => ({ url })) });
    await client.connect();
    return () => client.destroy();
  });
  afterAll(() => Promise.all(nodes.map((node) => node.close())));

  allContracts("Redis Cluster", () => ({ client }));

  it("spreads principals over the nodes", async () => {
    const { history } = redisStore({ client, prefix: "spread" });
    for (let n = 0; n < 20; n++) {
      const thread = { principal: `{same}${n}`, threadId: "t" };
      await history.save(thread, new Map([["k", "v"]]), { ttlMs: 60_000, maxBytes: 100 });
    }
    for (const node of nodes) {
      expect(await keysOf(node)).toContainEqual(expect.stringMatching(/^spread:/));
    }
  });

  it("tells of a gap when its subscription is cut", async () => {
    const store = redisStore({ client });
    const notices: Notice[] = [];
    onTestFinished(store.join("server", (notice) => notices.push(notice)));
    await store.registrations.read(KEY);
    for (const node of nodes) await node.cli("CLIENT", "KILL", "TYPE", "pubsub");
    await expect.poll(() => notices).toContainEqual({ type: "gap" });
  });
});
