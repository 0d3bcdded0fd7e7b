import { setTimeout as sleep } from "node:timers/promises";
import { failure } from "test-support/failure";
import { readStream } from "test-support/sse";
import { expect, it } from "vitest";
import type { Store, SurfaceServerOptions } from "../../src/index.ts";
import { startServer } from "../wire.ts";
import type { Share } from "./rig.ts";

const OLD = { surface: "s", instance: "old" };
const NEW = { surface: "s", instance: "new" };

/** Delays each step's request and its reply by turns, so that steps and notices overtake. */
function slow(store: Store): Store {
  let turn = 0;
  const delayed = <T extends object>(part: T): T =>
    new Proxy(part, {
      get:
        (target: any, method) =>
        async (...args: unknown[]) => {
          await sleep((turn++ * 7) % 23);
          const reply = await target[method](...args);
          await sleep((turn++ * 11) % 19);
          return reply;
        },
    });
  return { ...store, registrations: delayed(store.registrations), calls: delayed(store.calls) };
}

export function instanceBehaviour(share: Share) {
  function three(options: Partial<SurfaceServerOptions> = {}) {
    const open = share();
    const start = () => startServer({ store: slow(open()), ...options });
    return Promise.all([start(), start(), start()]);
  }

  it("registers on A, streams from B, calls from C and answers to A, on a slow store", async () => {
    const [a, b, c] = await three();
    await a.peer(OLD).register(["echo"]);
    const stream = await b.peer(OLD).subscribe();
    const numbers = Array.from({ length: 40 }, (_, n) => n);
    const calls = numbers.map(async (n) => {
      await sleep(n * 3);
      return (await (n % 4 ? c : a).bot.callTool("echo", { n })).content;
    });
    const answers = [];
    while (answers.length < numbers.length) {
      const { id, args } = await stream.nextCall();
      answers.push(a.peer(OLD).answer(id, `${args.n}`));
    }
    expect(await Promise.all(calls)).toEqual(numbers.map(String));
    expect(await Promise.all(answers)).toEqual(numbers.map(() => ({ unknown: [] })));
    expect([a.errors, b.errors, c.errors]).toEqual([[], [], []]);
  });

  it("tells the surface when its caller cancels on another instance", async () => {
    const [a, b, c] = await three();
    const stream = await a.peer().join(["a"]);
    const controller = new AbortController();
    const call = failure(b.bot.callTool("a", {}, { signal: controller.signal }));
    const { id } = await stream.nextCall();
    controller.abort();
    expect(await stream.next()).toEqual({ type: "SURFACE_CALL_CANCELLED", toolCallId: id });
    expect(await c.peer().answer(id)).toEqual({ unknown: [id] });
    expect(await call).toMatchObject({ code: "cancelled", mayHaveRun: true });
  });

  it("lets a call outlive the instance that held the stream, and the one that waits", async () => {
    const [a, b, c] = await three();
    const stream = await a.peer(OLD).join(["a"]);
    const call = b.bot.callTool("a");
    const { id, eventId } = await stream.nextCall();
    await Promise.all([a.server.close(), b.server.close()]);

    const resumed = await c.peer(OLD).subscribe({ "last-event-id": eventId });
    expect(resumed.ack.pendingToolCallIds).toEqual([id]);
    await c.peer(OLD).answer(id);
    expect((await call).content).toBe("done");
    expect(resumed.events).toHaveLength(1);
  });

  it("is not hurt by the late close of an older stream on another instance", async () => {
    const [a, b, c] = await three();
    const older = await a.peer(OLD).join(["a"]);
    const newer = await b.peer(OLD).subscribe();
    await older.ended;
    await a.server.close();
    expect(await c.bot.listSurfaces()).toMatchObject([{ connected: true }]);
    const call = c.bot.callTool("a");
    await c.peer(OLD).answer((await newer.nextCall()).id);
    await call;
  });

  it("leaves the id with the new process when the old one is in mid-reconnect", async () => {
    const [a, b, c] = await three();
    await (await a.peer(OLD).join(["old"])).close();
    const returning = { ...OLD, age: "60000" };
    const [, stream] = await Promise.all([
      b.peer(returning).register(["old"]),
      c.peer(NEW).join(["new"]),
      a.peer(returning).send("GET", "/events"),
    ]);
    expect((await b.peer(returning).send("DELETE", "/tools")).status).toBe(409);

    expect((await a.bot.listTools()).map(({ name }) => name)).toEqual(["new"]);
    const call = a.bot.callTool("new");
    await b.peer(NEW).answer((await stream.nextCall()).id);
    await call;
  });

  it("shows a watcher, and revokes, a surface whose stream is on another instance", async () => {
    const [a, b, c] = await three();
    const watcher = readStream(await a.peer({ watch: "true" }).send("GET", "/events"));
    const stream = await b.peer(OLD).join(["a"]);
    expect(await watcher.next()).toMatchObject({ type: "SURFACE_CONNECTED", registered: ["a"] });
    await c.bot.disconnect("s");
    for (const reader of [stream, watcher]) {
      expect((await reader.next("SURFACE_DISCONNECTED")).reason).toBe("revoked");
    }
    expect((await a.peer(OLD).register(["a"])).status).toBe(403);
  });
}
