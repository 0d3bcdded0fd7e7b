import { failure } from "test-support/failure";
import { expect, it } from "vitest";
import { type Start, tool } from "../wire.ts";

export function registrationBehaviour(start: Start) {
  it("acknowledges a manifest with its names and tag, in the reply and on the stream", async () => {
    const { peer } = await start();
    const response = await peer().register(["b", "a"]);
    const body = await response.json();
    expect(body).toEqual({ registered: ["b", "a"], etag: response.headers.get("etag") });
    expect((await peer().subscribe()).ack).toEqual({
      type: "SURFACE_CONNECTED",
      surfaceId: "default",
      surfaceCount: 1,
      heartbeatMs: 8000,
      pendingToolCallIds: [],
      ...body,
    });
    const read = await peer().send("GET", "/tools");
    expect(await read.json()).toEqual({ ...body, tools: [tool("b"), tool("a")] });
  });

  it("gives the same tag whatever the order of tools and keys, and another for a change", async () => {
    const { peer } = await start();
    const tag = async (tools: object[]) => (await peer().register(tools)).headers.get("etag");
    const reordered = { parameters: { properties: {}, type: "object" }, description: "The tool a" };
    const first = await tag([tool("a"), tool("b")]);
    expect(await tag([tool("b"), { ...reordered, name: "a" }])).toBe(first);
    expect(await tag([tool("a", { description: "New" }), tool("b")])).not.toBe(first);
  });

  it("opens a stream with no registration on an empty manifest", async () => {
    const { peer, bot } = await start();
    expect((await peer().subscribe()).ack.registered).toEqual([]);
    expect(await bot.listSurfaces()).toEqual([{ id: "default", connected: true, tools: [] }]);
  });

  it("reloads with the stream open, refuses a delayed older reload, and lets a running call finish", async () => {
    const { peer, bot } = await start();
    const stream = await peer().join(["a", "b"]);
    const running = bot.callTool("a");
    const { id } = await stream.nextCall();
    const ifMatch = { "if-match": stream.ack.etag };

    expect((await peer().register(["b", "c"], ifMatch)).status).toBe(200);
    const delayed = await peer().register(["a", "b"], ifMatch);
    expect([delayed.status, (await delayed.json()).code]).toEqual([412, "stale_manifest"]);
    // A repeat whose first reply was lost.
    expect((await peer().register(["b", "c"], ifMatch)).status).toBe(200);

    expect((await bot.listTools()).map(({ name }) => name)).toEqual(["b", "c"]);
    await peer().answer(id);
    expect((await running).content).toBe("done");
    void failure(bot.callTool("c", {}, { timeoutMs: 500 }));
    expect((await stream.nextCall()).start.toolCallName).toBe("c");
  });

  it("refuses a post that a later one of its instance overtook, and starts anew for the next", async () => {
    const { peer, bot } = await start();
    const post = async (instance: string, serial: number, name: string) =>
      (await peer({ instance, serial: String(serial) }).register([name])).status;
    await post("i1", 1, "a");
    await peer({ instance: "i1" }).subscribe();
    expect([await post("i1", 3, "a"), await post("i1", 2, "b")]).toEqual([200, 412]);
    expect(await post("i1", 1, "a")).toBe(200);
    expect(await bot.listTools()).toEqual([tool("a")]);
    expect(await post("i2", 1, "c")).toBe(200);
  });

  it("merges surfaces' manifests, and one's leaving removes only its own tools", async () => {
    const { peer, bot } = await start();
    await peer({ surface: "one" }).join(["z", "shared"]);
    await peer({ surface: "two" }).join(["shared", "a"]);
    expect((await bot.listTools()).map(({ name }) => name)).toEqual(["a", "shared", "z"]);
    expect((await peer({ surface: "two" }).send("DELETE", "/tools")).status).toBe(204);
    expect((await bot.listTools()).map(({ name }) => name)).toEqual(["shared", "z"]);
  });

  it("expires a registration that never opens a stream", async () => {
    const { peer, bot, events } = await start({ timing: { graceMs: 100 } });
    await peer().register(["a"]);
    await expect
      .poll(() => events.at(-1))
      .toMatchObject({ type: "surface.removed", reason: "expired" });
    expect(await bot.listSurfaces()).toEqual([]);
  });

  it("limits a principal's surfaces, and frees a place when one leaves", async () => {
    const { peer } = await start({ limits: { surfaces: 2 } });
    await peer({ surface: "1" }).register(["a"]);
    await peer({ surface: "2" }).register(["a"]);
    const refused = await peer({ surface: "3" }).register(["a"]);
    expect(refused.status).toBe(429);
    expect((await refused.json()).detail).toContain("limits.surfaces");
    expect((await peer({ surface: "2" }).register(["b"])).status).toBe(200);
    expect((await peer({ surface: "3" }, "other").register(["a"])).status).toBe(200);
    await peer({ surface: "1" }).send("DELETE", "/tools");
    expect((await peer({ surface: "3" }).register(["a"])).status).toBe(200);
  });

  it("lets no principal read or change another's, even with its ids", async () => {
    const { peer, server, bot } = await start();
    const ids = { surface: "slack", instance: "i1" };
    const stream = await peer(ids).join(["a"]);
    const call = bot.callTool("a");
    const { id } = await stream.nextCall();

    const other = peer(ids, "other");
    expect((await (await other.send("GET", "/tools")).json()).tools).toEqual([]);
    expect(await other.answer(id, "forged")).toEqual({ unknown: [id] });
    expect((await other.subscribe()).ack).toMatchObject({
      pendingToolCallIds: [],
      surfaceCount: 1,
    });
    await other.send("DELETE", "/tools");
    await server.for("other").disconnect("slack");
    expect((await failure(server.for("other").callTool("a"))).code).toBe("unknown_tool");

    await peer(ids).answer(id, "genuine");
    expect((await call).content).toBe("genuine");
    expect(await bot.listSurfaces()).toMatchObject([{ id: "slack", connected: true }]);
  });

  it("keeps apart names that would be one if they were joined", async () => {
    const { peer, server } = await start();
    await peer({ surface: "b:c" }, "a").register(["first"]);
    await peer({ surface: "c" }, "a:b").register(["second"]);
    expect(await server.for("a").listTools()).toEqual([tool("first")]);
    expect(await server.for("a:b").listTools()).toEqual([tool("second")]);
  });

  it("hands out copies, since equal manifests are shared", async () => {
    const { peer, bot, server } = await start();
    await peer().register(["a"]);
    await peer({}, "other").register(["a"]);
    (await bot.listTools())[0].parameters.type = "changed";
    (await bot.listSurfaces())[0].tools[0].name = "changed";
    expect(await server.for("other").listTools()).toEqual([tool("a")]);
  });
}
