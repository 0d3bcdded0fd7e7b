import { converse } from "example-cluster/conversation";
import { drill } from "example-cluster/drill";
import { type Cluster, startCluster } from "example-cluster/launch/cluster";
import { findProgram } from "test-support/programs";
import { redisServer } from "test-support/redis";
import { afterAll, beforeAll, describe, expect, it } from "vitest";

describe.skipIf(!redisServer || !findProgram("nginx"))("three servers behind nginx", () => {
  let cluster: Cluster;
  beforeAll(async () => void (cluster = await startCluster()));
  afterAll(() => cluster.close());

  it("gives a second turn its private history on another instance", async () => {
    const messages = await converse(cluster);
    const [first, second] = messages.filter(({ role }) => role === "assistant");
    const [, finder] = /^(\w) looked the order up/.exec(first.content)!;
    expect(second.content).toMatch(new RegExp(`^[^${finder}] remembers what ${finder} found`));
    expect(JSON.stringify(messages)).not.toMatch(/lookup_order|WH-7731/);
  });

  it("loses no call and runs none twice when one is killed and another restarts", async () => {
    const { made, executed, lost, runTwice, reconnects } = await drill(cluster, () => {});
    expect({ executed, lost, runTwice }).toEqual({ executed: made, lost: [], runTwice: [] });
    expect(reconnects).toBeGreaterThanOrEqual(2);
  }, 240_000);
});
