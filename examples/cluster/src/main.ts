import { converse } from "./conversation.ts";
import { drill } from "./drill.ts";
import { startCluster } from "./launch/cluster.ts";

const cluster = await startCluster();
console.log(`Servers A, B and C share ${cluster.redisUrl}, behind nginx at ${cluster.url}\n`);
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, () => void cluster.close().then(() => process.exit()));
}

for (const { role, content } of await converse(cluster)) {
  console.log(`${role}: ${JSON.stringify(content)}`);
}
console.log();

const { made, lost, runTwice } = await drill(cluster, console.log);
console.log(`${made} calls: ${lost.length} lost, ${runTwice.length} run twice.\n`);

console.log(`Two servers are still up, until Ctrl+C. To open a stream of your own:
  curl -N -H "authorization: ${cluster.headers.authorization}" ${cluster.url}/events`);
