import type { ChildProcess } from "node:child_process";
import { freePort } from "test-support/listen";
import { startRedis } from "test-support/redis";
import { startNginx } from "./nginx.ts";
import { end, launch } from "./processes.ts";

/** One of the three servers. */
export class Instance {
  readonly name: string;
  readonly port: number;
  readonly #env: Record<string, string>;
  #child: ChildProcess | undefined;
  /** When a surface last opened its stream here, or 0. */
  streamingSince = 0;

  constructor(name: string, port: number, env: Record<string, string>) {
    this.name = name;
    this.port = port;
    this.#env = { ...env, NAME: name, PORT: `${port}` };
  }

  async start(): Promise<void> {
    this.#child = await launch("server.ts", this.#env);
    this.#child.on("message", () => (this.streamingSince = Date.now()));
  }

  async stop(signal: "SIGKILL" | "SIGTERM"): Promise<void> {
    if (this.#child) await end(this.#child, signal);
    this.streamingSince = 0;
  }
}

export interface Cluster {
  /** Through nginx. */
  readonly url: string;
  readonly headers: { authorization: string };
  readonly redisUrl: string;
  readonly instances: readonly Instance[];
  close(): Promise<void>;
}

/** Redis, three servers and nginx, on free loopback ports. */
export async function startCluster(): Promise<Cluster> {
  const redis = await startRedis();
  const env = { REDIS_URL: redis.url, TOKEN: crypto.randomUUID() };
  const instances = await Promise.all(
    ["A", "B", "C"].map(async (name) => new Instance(name, await freePort(), env)),
  );
  await Promise.all(instances.map((instance) => instance.start()));
  const nginx = await startNginx(instances.map(({ port }) => port));
  return {
    url: `${nginx.origin}/ag-ui`,
    headers: { authorization: `Bearer ${env.TOKEN}` },
    redisUrl: redis.url,
    instances,
    async close() {
      await Promise.all([nginx.close(), ...instances.map((instance) => instance.stop("SIGKILL"))]);
      await redis.close();
    },
  };
}
