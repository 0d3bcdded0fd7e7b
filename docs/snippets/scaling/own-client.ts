import { redisStore } from "@surfacekit/redis";
import { createCluster } from "redis";

const client = createCluster({ rootNodes: [{ url: "redis://127.0.0.1:7000" }] });
client.on("error", console.error);
await client.connect();

export const store = redisStore({ client, prefix: "shop:production" });
