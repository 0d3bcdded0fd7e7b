import { createClient } from "redis";
import { startRedis } from "test-support/redis";
import { cpuPerCall, SOCKET_IO, startRig, startServer, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { medians, type Metered, type Trial } from "../harness/rounds.ts";
import { usualLoad } from "./calls.ts";
import type { Measure } from "./measure.ts";

async function meterOf(owner: AsyncDisposableStack, url: string): Promise<Metered> {
  const client = await createClient({ url }).connect();
  owner.defer(() => client.destroy());
  return {
    async cpu() {
      const seconds = (await client.info("cpu")).matchAll(/^used_cpu_(?:sys|user):(\S+)/gm);
      return [...seconds].reduce((sum, [, value]) => sum + Number(value) * 1e6, 0);
    },
  };
}

/** Four processes: the caller's instance, the instance with the stream, the client and Redis. */
export const redis: Measure = async (effort, owner) => {
  async function trial(base: Setup): Promise<Trial> {
    const store = await startRedis();
    owner.defer(() => store.close());
    const setup = { ...base, redisUrl: store.url };
    const { server: caller } = await startServer(owner, setup);
    const rig = await startRig(owner, setup);
    const others = [rig.server, await meterOf(owner, store.url)];
    return cpuPerCall({ ...rig, server: caller }, usualLoad(effort), ...others);
  }
  const trials = { ours: await trial(SURFACEKIT), theirs: await trial(SOCKET_IO) };
  const label = "CPU per call across instances, with Redis";
  return [{ label, unit: "µs", peer: "Socket.IO", ...(await medians(effort.rounds, trials)) }];
};
