import { failure } from "test-support/failure";
import { expect, it } from "vitest";
import { type Start } from "../wire.ts";

const OLD = { surface: "s", instance: "old" };
const NEW = { surface: "s", instance: "new" };

export function lifetimeBehaviour(start: Start) {
  it("resumes an instance after its last event id, with what came while it was away", async () => {
    const { peer, bot } = await start();
    const stream = await peer(OLD).join(["a"]);
    const calls = [1, 2].map((n) => bot.callTool("a", { n }));
    const [one, two] = [await stream.nextCall(), await stream.nextCall()];
    await stream.close();
    await expect.poll(() => bot.listSurfaces()).toMatchObject([{ connected: false }]);
    calls.push(bot.callTool("a", { n: 3 }));

    const resumed = await peer(OLD).subscribe({ "last-event-id": one.eventId });
    expect(new Set(resumed.ack.pendingToolCallIds)).toEqual(new Set([one.id, two.id]));
    expect(await resumed.nextCall()).toEqual(two);
    const three = await resumed.nextCall();
    expect(three.args).toEqual({ n: 3 });
    for (const { id } of [one, two, three]) await peer(OLD).answer(id);
    expect(await Promise.all(calls)).toHaveLength(3);
  });

  it("ignores an event id from an earlier registration", async () => {
    const { peer, bot } = await start();
    const earlier = await peer(OLD).join(["a"]);
    const lost = failure(bot.callTool("a"));
    const { eventId } = await earlier.nextCall();
    await peer(OLD).send("DELETE", "/tools");
    expect((await lost).code).toBe("outcome_unknown");

    const stream = await peer(OLD).join(["a"]);
    const call = bot.callTool("a");
    const { id } = await stream.nextCall();
    const resumed = await peer(OLD).subscribe({ "last-event-id": eventId });
    expect((await resumed.nextCall()).id).toBe(id);
    expect((await stream.next("SURFACE_DISCONNECTED")).reason).toBe("superseded");
    await peer(OLD).answer(id);
    await call;
  });

  it("lets a new instance take over, while the old one can only answer", async () => {
    const { peer, bot } = await start();
    const old = await peer(OLD).join(["a"]);
    const running = bot.callTool("a", { to: "old" });
    const { id } = await old.nextCall();

    const successor = await peer(NEW).join(["a", "b"]);
    expect(await old.next()).toMatchObject({ type: "SURFACE_DISCONNECTED", reason: "replaced" });
    await old.ended;
    for (const [method, path, body] of [
      ["POST", "/tools", { tools: [] }],
      ["GET", "/tools"],
      ["DELETE", "/tools"],
      ["GET", "/events"],
    ] as const) {
      expect((await peer(OLD).send(method, path, body)).status).toBe(409);
    }

    const next = bot.callTool("b", { to: "new" });
    const received = await successor.nextCall();
    expect([successor.ack.pendingToolCallIds, received.args]).toEqual([[], { to: "new" }]);
    await peer(OLD).answer(id, "old");
    await peer(NEW).answer(received.id, "new");
    expect([(await running).content, (await next).content]).toEqual(["old", "new"]);
  });

  it("fails a replaced instance's calls after its grace, and never writes them to another", async () => {
    const { peer, bot } = await start({ timing: { graceMs: 300 } });
    const old = await peer().subscribe();
    await peer().register(["a"]);
    const call = failure(bot.callTool("a"));
    await old.nextCall();
    const successor = await peer().subscribe();
    expect(await call).toMatchObject({ code: "outcome_unknown", mayHaveRun: true });
    expect(successor.events).toHaveLength(1);
  });

  it("keeps the id with the newer process when one that the server has forgotten returns", async () => {
    const { peer } = await start();
    await peer(NEW).join(["new"]);
    expect((await peer({ ...OLD, age: "600000" }).register(["old"])).status).toBe(409);
    expect((await peer(OLD).send("DELETE", "/tools")).status).toBe(409);
    expect((await (await peer(NEW).send("GET", "/tools")).json()).registered).toEqual(["new"]);
  });

  it("tells written calls from unwritten ones when the grace runs out", async () => {
    const { peer, bot } = await start({ timing: { graceMs: 1500 } });
    const stream = await peer(OLD).subscribe();
    await peer(OLD).register(["a"]);
    const written = failure(bot.callTool("a"));
    await stream.nextCall();
    await stream.close();
    await expect.poll(() => bot.listSurfaces()).toMatchObject([{ connected: false }]);

    const unwritten = await failure(bot.callTool("a"));
    expect(unwritten).toMatchObject({ code: "surface_unavailable", mayHaveRun: false });
    expect(await written).toMatchObject({ code: "outcome_unknown", mayHaveRun: true });
    expect(await bot.listTools()).toEqual([]);
  });

  it("keeps a registration alive by heartbeats, far past its first lease", async () => {
    const { peer, bot } = await start({ timing: { heartbeatMs: 50, graceMs: 500 } });
    const stream = await peer(OLD).subscribe();
    await expect.poll(() => stream.text.match(/^:$/gm)?.length ?? 0).toBeGreaterThan(35);
    expect(await bot.listSurfaces()).toMatchObject([{ connected: true }]);
  });

  it("cuts a revoked surface off and keeps that instance out, but not a new one", async () => {
    const { peer, bot } = await start();
    const stream = await peer(OLD).join(["a"]);
    const call = failure(bot.callTool("a"));
    await stream.nextCall();
    await bot.disconnect("s");

    expect(await stream.next("SURFACE_DISCONNECTED")).toMatchObject({
      reason: "revoked",
      surfaceCount: 0,
    });
    expect((await call).code).toBe("outcome_unknown");
    expect(await bot.listSurfaces()).toEqual([]);
    expect((await (await peer(OLD).register(["a"])).json()).code).toBe("revoked");
    expect((await peer(NEW).register(["a"])).status).toBe(200);
    expect((await peer(OLD).register(["a"])).status).toBe(403);
  });

  it("ends a stream cleanly at maxStreamMs only for a client that named its instance", async () => {
    const { peer, bot } = await start({ timing: { maxStreamMs: 300 } });
    await peer({ surface: "bare" }).subscribe();
    const stream = await peer(OLD).subscribe();
    expect((await stream.next()).reason).toBe("rotated");
    await stream.ended;
    expect(await bot.listSurfaces()).toMatchObject([
      { id: "bare", connected: true },
      { id: "s", connected: false },
    ]);
  });

  it("takes results while it drains, refuses new streams, and then says goodbye", async () => {
    const { peer, bot, server } = await start();
    const stream = await peer(OLD).join(["a"]);
    const call = bot.callTool("a");
    const { id } = await stream.nextCall();
    const closed = server.close({ drainMs: 20_000 });

    expect((await peer(NEW).send("GET", "/events")).status).toBe(503);
    await peer(OLD).answer(id);
    expect((await call).content).toBe("done");
    await closed;
    expect((await stream.next("SURFACE_DISCONNECTED")).reason).toBe("shutdown");
    expect(await failure(bot.callTool("a"))).toMatchObject({ code: "surface_unavailable" });
  });
}
