import { readStream } from "test-support/sse";
import { expect, it } from "vitest";
import { type Start, tool } from "../wire.ts";

const WATCH = { watch: "true" };

export function watcherBehaviour(start: Start) {
  it("tells of the principal's surfaces, starting with those already there, and of no call", async () => {
    const { peer, bot } = await start();
    const early = await peer({ surface: "early" }).join(["a"]);
    await peer({ surface: "foreign" }, "other").join(["x"]);
    const watcher = readStream(await peer(WATCH).send("GET", "/events"));
    const { etag } = early.ack;
    expect(await watcher.next()).toEqual({
      type: "SURFACE_CONNECTED",
      surfaceId: "early",
      surfaceCount: 1,
      registered: ["a"],
      etag,
      tools: [tool("a")],
    });

    const call = bot.callTool("a");
    await peer({ surface: "early" }).answer((await early.nextCall()).id);
    await call;

    const late = await peer({ surface: "late" }).join(["b"]);
    expect(await watcher.next()).toMatchObject({ type: "SURFACE_CONNECTED", surfaceCount: 2 });
    await peer({ surface: "late" }).register(["b", "c"]);
    expect(await watcher.next()).toMatchObject({
      type: "SURFACE_UPDATED",
      tools: [tool("b"), tool("c")],
    });
    await late.close();
    expect(await watcher.next()).toEqual({
      type: "SURFACE_DISCONNECTED",
      surfaceId: "late",
      surfaceCount: 1,
      reason: "lost",
    });
    await peer({ surface: "early" }).send("DELETE", "/tools");
    expect(await watcher.next()).toMatchObject({
      surfaceId: "early",
      surfaceCount: 0,
      reason: "left",
    });
  });

  it("shows a takeover as a departure and an arrival", async () => {
    const { peer } = await start();
    const watcher = readStream(await peer(WATCH).send("GET", "/events"));
    await peer().join(["a"]);
    await watcher.next("SURFACE_CONNECTED");
    await peer().subscribe();
    expect(await watcher.next()).toMatchObject({
      type: "SURFACE_DISCONNECTED",
      reason: "replaced",
    });
    expect(await watcher.next()).toMatchObject({ type: "SURFACE_CONNECTED", registered: ["a"] });
  });

  it("limits a principal's watchers, which are not surfaces", async () => {
    const { peer, bot } = await start({ limits: { watchers: 1 } });
    const watcher = readStream(await peer(WATCH).send("GET", "/events"));
    expect((await peer(WATCH).send("GET", "/events")).status).toBe(429);
    expect(await bot.listSurfaces()).toEqual([]);
    await watcher.close();
    await expect.poll(async () => (await peer(WATCH).send("GET", "/events")).status).toBe(200);
  });
}
