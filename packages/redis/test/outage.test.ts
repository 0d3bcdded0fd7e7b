import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { ownRedis } from "test-support/own-redis";
import { failure } from "test-support/failure";
import { cuttingProxy } from "test-support/proxy";
import { redisServer } from "test-support/redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { startServer } from "../../server/test/wire.ts";
import { redisStore } from "../src/index.ts";
import { connectSurface } from "./support.ts";

const AWAY = { cause: { code: "store_unavailable" } };
const PATIENT = { timeout: 25_000, interval: 50 };

async function twoServers(url: string, { timeoutMs = 5000, graceMs = 30_000 } = {}) {
  const start = () => startServer({ store: redisStore({ url, timeoutMs }), timing: { graceMs } });
  const [holder, caller] = await Promise.all([start(), start()]);
  const work = (args = {}) => caller.bot.callTool("work", args);
  const attempt = () => work().then(({ content }) => content, String);
  const recovers = () => expect.poll(attempt, PATIENT).toBe("done");
  return { holder, caller, work, recovers };
}

/** A proxy whose open connections can go dead without closing, as they do behind a firewall. */
async function lossyProxy(port: number) {
  const sockets = new Set<Socket>();
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.pipe(far).pipe(near);
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    proxy.close();
    for (const socket of sockets) socket.destroy();
  });
  const silence = () => sockets.forEach((socket) => socket.unpipe());
  return { url: `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`, silence };
}

describe.skipIf(!redisServer)("when Redis is away", () => {
  it("refuses calls and requests with the cause, and recovers when it is back empty", async () => {
    const redis = await ownRedis();
    const { holder, caller, work, recovers } = await twoServers(redis.url);
    await connectSurface(holder.url, () => "done");
    await recovers();

    await redis.kill();
    expect(await failure(work())).toMatchObject({
      code: "surface_unavailable",
      mayHaveRun: false,
      ...AWAY,
    });
    expect(await failure(caller.bot.listTools())).toMatchObject({
      code: "store_unavailable",
      cause: { code: "ECONNREFUSED" },
    });
    const response = await holder.peer().register(["a"]);
    expect([response.status, (await response.json()).code]).toEqual([503, "store_unavailable"]);

    await redis.start();
    await recovers();
  });

  it("does not let the steps that were queued as it went wait out their timeout", async () => {
    const redis = await ownRedis();
    const { caller } = await twoServers(redis.url, { timeoutMs: 3_600_000 });
    await caller.bot.listTools();
    const refusals = [];
    const killed = redis.kill().then(() => true);
    while (!(await Promise.race([killed, sleep(1)])))
      refusals.push(caller.bot.listTools().catch(String));
    refusals.push(caller.bot.listTools().catch(String));
    expect((await Promise.all(refusals)).at(-1)).toContain("Redis cannot be reached");
  });

  it("starts without it, and works once it is there", async () => {
    const redis = await ownRedis();
    await redis.kill();
    const { holder, work, recovers } = await twoServers(redis.url);
    const connecting = connectSurface(holder.url, () => "done");
    expect(await failure(work())).toMatchObject(AWAY);
    await redis.start();
    await connecting;
    await recovers();
  });

  it("fails a running call after the grace period, and says that it may have run", async () => {
    const redis = await ownRedis();
    const { holder, work } = await twoServers(redis.url, { graceMs: 1000 });
    await connectSurface(holder.url, () => redis.kill());
    expect(await failure(work())).toMatchObject({ code: "outcome_unknown", ...AWAY });
  });

  it("completes a running call, once, when it comes back with its data", async () => {
    const redis = await ownRedis("--appendonly", "yes", "--appendfsync", "always");
    const { holder, work } = await twoServers(redis.url);
    let runs = 0;
    await connectSurface(holder.url, async () => {
      await redis.kill();
      setTimeout(() => void redis.start(), 200);
      return `run ${++runs}`;
    });
    expect((await work()).content).toBe("run 1");
    expect(runs).toBe(1);
  });

  it("does not repeat a finished call when it comes back with an older snapshot", async () => {
    const redis = await ownRedis();
    const { holder, work } = await twoServers(redis.url);
    const peer = holder.peer({ instance: "i" });
    await peer.register(["work"]);
    const finished = work({ n: 1 });
    await expect.poll(() => redis.cli("KEYS", "*:unwritten")).not.toBe("");
    await redis.cli("SAVE");
    const stream = await peer.subscribe();
    const { id, eventId } = await stream.nextCall();
    await peer.answer(id);
    await finished;

    await redis.kill();
    await redis.start();
    await stream.ended;
    const resumed = await peer.subscribe({ "last-event-id": eventId });
    const later = holder.bot.callTool("work", { n: 2 });
    const received = await resumed.nextCall();
    expect(received.args).toEqual({ n: 2 });
    await peer.answer(received.id);
    await later;
  });

  it("aborts a handler whose cancellation was published while nobody listened", async () => {
    const redis = await ownRedis();
    const store = redisStore({ url: redis.url });
    const holder = await startServer({ store });
    const running = Promise.withResolvers<{ signal: AbortSignal; toolCallId: string }>();
    const surface = await connectSurface(holder.url, (_, context) => {
      running.resolve(context);
      return once(context.signal, "abort");
    });
    void failure(holder.bot.callTool("work", {}, { timeoutMs: 15_000 }));
    const { signal, toolCallId } = await running.promise;

    // What a withdrawal does, without its notice.
    await redis.cli("HDEL", `surfacekit:live:1:{bot}:calls:${surface.id}`, toolCallId);
    await redis.cli("CLIENT", "KILL", "TYPE", "pubsub");
    await expect.poll(() => signal.aborted).toBe(true);
  });

  it("runs no call twice, and reports each truthfully, while its connections are cut", async () => {
    const proxy = await cuttingProxy((await ownRedis()).port);
    onTestFinished(proxy.close);
    const { holder, work, recovers } = await twoServers(`redis://127.0.0.1:${proxy.port}`);
    const runs = new Map<number, number>();
    await connectSurface(holder.url, async ({ n }) => {
      if (n === undefined) return "done";
      runs.set(n, (runs.get(n) ?? 0) + 1);
      if (runs.size % 500 === 0) setTimeout(proxy.cut, n % 7);
      await sleep(n % 10);
      return `${n}`;
    });

    const outcomes = new Map<number, any>();
    let next = 0;
    async function keepCalling() {
      while (runs.size < 5000) {
        const n = next++;
        const outcome = await work({ n }).catch((error) => sleep(20, error));
        outcomes.set(n, outcome);
      }
    }
    await Promise.all(Array.from({ length: 32 }, keepCalling));
    await recovers();

    const wrong = [...outcomes].filter(([n, { content, mayHaveRun, cause }]) => {
      const ran = runs.get(n) ?? 0;
      if (content !== undefined) return content !== `${n}` || ran !== 1;
      return cause?.code !== "store_unavailable" || ran > Number(mayHaveRun);
    });
    expect(wrong).toEqual([]);
    expect(proxy.counts.cuts).toBeGreaterThan(20);
  }, 120_000);

  it("does not hang on one that is frozen", async () => {
    const redis = await ownRedis();
    const { holder, work, recovers } = await twoServers(redis.url, { timeoutMs: 500 });
    await connectSurface(holder.url, () => "done");
    process.kill(redis.pid, "SIGSTOP");
    expect(await failure(work())).toMatchObject({ mayHaveRun: false, ...AWAY });
    process.kill(redis.pid, "SIGCONT");
    await recovers();
  });

  it("replaces connections that have gone dead without closing", async () => {
    const proxy = await lossyProxy((await ownRedis()).port);
    const { holder, work, recovers } = await twoServers(proxy.url, { timeoutMs: 500 });
    await connectSurface(holder.url, () => "done");
    await recovers();
    proxy.silence();
    expect(await failure(work())).toMatchObject(AWAY);
    await recovers();
  });
});
