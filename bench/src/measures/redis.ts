import { createClient } from "redis";
import { redisServer, startRedis } from "test-support/redis";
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
function acrossInstances(label: string, clients: number): Measure {
  return async (effort, owner) => {
    async function trial(base: Setup): Promise<Trial> {
      const store = await startRedis();
      owner.defer(() => store.close());
      const setup = { ...base, redisUrl: store.url };
      const { server: caller } = await startServer(owner, setup);
      const rig = await startRig(owner, setup, { clients, tools: 20 });
      const others = [rig.server, await meterOf(owner, store.url)];
      return cpuPerCall({ ...rig, server: caller }, { ...usualLoad(effort), clients }, ...others);
    }
    if (!redisServer) return [];
    const trials = { ours: await trial(SURFACEKIT), theirs: await trial(SOCKET_IO) };
    return [{ label, unit: "µs", peer: "Socket.IO", ...(await medians(effort.rounds, trials)) }];
  };
}

export const redis = acrossInstances("CPU per call across instances, with Redis", 1);
export const redisSpread = acrossInstances("CPU per call with Redis, over 100 surfaces", 100);
