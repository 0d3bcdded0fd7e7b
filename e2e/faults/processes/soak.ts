// A server and its surfaces under long use, on Redis if given its URL. It reports what it holds
// before and after.
import { getEventListeners } from "node:events";
import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { queryObjects } from "node:v8";
import { createSurface, defineTool } from "@surfacekit/client";
import { redisStore } from "@surfacekit/redis";
import { createSurfaceServer, type SurfaceServerOptions } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { listen } from "test-support/listen";
import { abandonStreams } from "./abandon-streams.ts";

const [redisUrl] = process.argv.slice(2);
const SURFACES = 200;
const CALLS_EACH = 10;
const counts = { calls: 0, reconnects: 0, visitors: 0, abandoned: 0 };
const problems: string[] = [];
process.on("warning", ({ name, message }) => name.startsWith("Max") && problems.push(message));
process.stdin.resume().on("end", () => process.exit(1));

const targets = new Set<WeakRef<EventTarget>>();
const known = new WeakSet<EventTarget>();
AbortSignal.prototype.addEventListener = function (this: AbortSignal, ...args: [string, any]) {
  if (!known.has(this)) targets.add(new WeakRef(this));
  known.add(this);
  EventTarget.prototype.addEventListener.apply(this, args);
};

const options = (): SurfaceServerOptions => ({
  ...(redisUrl && { store: redisStore({ url: redisUrl }) }),
  async authenticate({ headers }) {
    if (headers.has("slow")) await sleep(10);
    return headers.get("user");
  },
  onEvent: () => {},
  onError: (error) => problems.push(String(error)),
});
const server = createSurfaceServer(options());
/** Takes the streams that are abandoned, and so has a grace period that can be waited out. */
const brief = await listen(
  toNodeHandler(createSurfaceServer({ ...options(), timing: { graceMs: 20 } })),
);
const { http, origin } = await listen(toNodeHandler(server));
const url = `${origin}/ag-ui`;
const tools = [
  defineTool({ name: "echo", description: "", execute: (args) => args }),
  defineTool({ name: "hang", description: "", execute: () => new Promise(() => {}) }),
];
const residents = Array.from({ length: SURFACES }, () =>
  createSurface({
    url,
    tools,
    headers: { user: "bot" },
    onStatus: ({ state }) => state === "connected" && counts.reconnects++,
  }),
);
await Promise.all(residents.map((surface) => surface.connect()));
/** Outlives every call, as an application's shutdown signal does. */
const { signal } = new AbortController();

/** A principal that comes once, has a call answered and another time out, and leaves. */
async function visit() {
  const user = `visitor ${counts.visitors++}`;
  const surface = createSurface({ url, tools, headers: { user } });
  await surface.connect();
  await server.for(user).callTool("echo");
  await server
    .for(user)
    .callTool("hang", {}, { timeoutMs: 5 })
    .catch(() => {});
  await surface.close();
}

async function round() {
  const reconnected = counts.reconnects + SURFACES;
  http.closeAllConnections();
  const calls = residents.flatMap(({ id: surfaceId }) =>
    Array.from({ length: CALLS_EACH }, () =>
      server.for("bot").callTool("echo", { n: counts.calls++ }, { surfaceId, signal }),
    ),
  );
  await Promise.all([...calls, ...Array.from({ length: 20 }, visit)]);
  while (counts.reconnects < reconnected) await sleep(5);
}

const Timeout = setTimeout(() => {}).constructor;

/** Waits until idle sockets have gone, which leaves one at each end of each stream. */
async function measure() {
  let sockets = Infinity;
  for (let tries = 0; tries < 100 && sockets > 2 * SURFACES + 20; tries++) {
    http.closeIdleConnections();
    await sleep(100);
    sockets = queryObjects(Socket, { format: "count" });
  }
  let listeners = 0;
  for (const reference of targets) {
    const target = reference.deref();
    if (target) listeners += getEventListeners(target, "abort").length;
    else targets.delete(reference);
  }
  const timers = queryObjects(Timeout, { format: "count" });
  // A record that is left for each principal would be too small to show in the heap's size.
  const collections =
    queryObjects(Map, { format: "count" }) + queryObjects(Set, { format: "count" });
  return { timers, listeners, sockets, collections, heapBytes: process.memoryUsage().heapUsed };
}

async function load(rounds: number, streams: number) {
  Object.assign(counts, { calls: 0, reconnects: 0 });
  for (let n = 0; n < rounds; n++) await round();
  counts.abandoned = await abandonStreams(brief.port, streams);
  return await measure();
}

const before = await load(10, 100);
const after = await load(50, 1000);
console.log(JSON.stringify({ before, after, counts, problems }));
process.exit();
