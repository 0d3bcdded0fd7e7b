import { failure } from "test-support/failure";
import { expect, it } from "vitest";
import { type Start, tool } from "../wire.ts";

export function callBehaviour(start: Start) {
  it("pushes a call as three contiguous events, and resolves with the first result", async () => {
    const { peer, bot, events } = await start();
    const stream = await peer().join(["slack.sendMessage"]);
    const args = { text: 'Grüße 🌍 "\n\ndata: {}\r\n\u2028' };
    const call = bot.callTool("slack.sendMessage", args, { caller: { user: "U1" }, threadId: "t" });
    const { id, start: first, args: received } = await stream.nextCall();

    expect(received).toEqual(args);
    expect(first.metadata.surfacekit).toEqual({
      principal: "bot",
      caller: { user: "U1" },
      threadId: "t",
    });
    expect(stream.events.slice(1).map((event) => [event.type, event.$id !== undefined])).toEqual([
      ["TOOL_CALL_START", false],
      ["TOOL_CALL_ARGS", false],
      ["TOOL_CALL_END", true],
    ]);
    expect(await peer().answer(id, "first")).toEqual({ unknown: [] });
    expect(await peer().answer(id, "second")).toEqual({ unknown: [id] });
    expect(await call).toEqual({ id: `r-${id}`, role: "tool", toolCallId: id, content: "first" });
    expect(events.at(-1)).toMatchObject({
      type: "call.settled",
      outcome: "ok",
      surfaceId: "default",
    });
    expect(JSON.stringify(events)).not.toMatch(/Grüße|first|U1/);
  });

  it.each([
    [{}, "tool_failed", true],
    [{ code: "invalid_arguments" }, "invalid_arguments", false],
    [{ code: "limit_exceeded", mayHaveRun: true }, "limit_exceeded", true],
  ])("rejects with the surface's error %j", async (surfacekit, code, mayHaveRun) => {
    const { peer, bot } = await start();
    const stream = await peer().join(["a"]);
    const call = failure(bot.callTool("a"));
    await peer().answer((await stream.nextCall()).id, "", {
      error: "No",
      metadata: { surfacekit },
    });
    expect(await call).toMatchObject({ code, mayHaveRun, message: "No" });
  });

  it("settles a batch one by one, and names the entry that is not a result", async () => {
    const { peer, bot } = await start();
    const stream = await peer().join(["a"]);
    const calls = [bot.callTool("a"), bot.callTool("a")];
    const [one, two] = [await stream.nextCall(), await stream.nextCall()];
    const results = [
      { id: "1", role: "tool", toolCallId: one.id, content: 5 },
      { id: "2", role: "tool", toolCallId: two.id, content: "two", error: null },
    ];
    const response = await peer().send("POST", "/results", { results });
    expect(response.status).toBe(400);
    expect((await response.json()).detail).toContain("results[0].content");
    expect((await calls[1])?.content).toBe("two");
    await peer().answer(one.id, "one");
    expect((await calls[0])?.content).toBe("one");
  });

  it("routes to the named surface, else the last to join, connected ones first", async () => {
    const { peer, bot } = await start();
    const first = await peer({ surface: "first" }).join(["a"]);
    const last = await peer({ surface: "last" }).join(["a"]);
    await peer({ surface: "away" }).register(["a"]);
    const calls = [
      bot.callTool("a", { to: "last" }),
      bot.callTool("a", { to: "first" }, { surfaceId: "first" }),
    ];

    for (const [surface, stream] of Object.entries({ first, last })) {
      const { id, args } = await stream.nextCall();
      expect(args).toEqual({ to: surface });
      await peer({ surface }).answer(id);
    }
    await Promise.all(calls);
    expect([first.events.length, last.events.length]).toEqual([4, 4]);
  });

  it("refuses what cannot be delivered, and says that it did not run", async () => {
    const { peer, bot } = await start({ limits: { argumentBytes: 1000, jsonDepth: 8 } });
    await peer().join(["a"]);
    const cyclic: any = {};
    cyclic.self = cyclic;
    const errors = await Promise.all(
      [
        bot.callTool("missing"),
        bot.callTool("missing", {}, { surfaceId: "default" }),
        bot.callTool("a", {}, { surfaceId: "missing" }),
        bot.callTool("a", cyclic),
        bot.callTool("a", { text: "é".repeat(500) }),
        bot.callTool("a", JSON.parse("[".repeat(9) + "]".repeat(9))),
        bot.callTool("a", {}, { signal: AbortSignal.abort() }),
      ].map(failure),
    );
    expect(errors.map(({ code }) => code)).toEqual([
      "unknown_tool",
      "unknown_tool",
      "surface_unavailable",
      "invalid_arguments",
      "limit_exceeded",
      "limit_exceeded",
      "cancelled",
    ]);
    expect(errors.filter(({ mayHaveRun }) => mayHaveRun !== false)).toEqual([]);
  });

  it.each([
    ["content", "é".repeat(51)],
    ["error", "x".repeat(101)],
    ["id", "x".repeat(101)],
    ["metadata", { note: "x".repeat(101) }],
  ])("fails only the call whose result's %s is too large", async (field, value) => {
    const { peer, bot } = await start({ limits: { resultBytes: 100 } });
    const stream = await peer().join(["a"]);
    const call = failure(bot.callTool("a"));
    const { id } = await stream.nextCall();
    expect(await peer().answer(id, "", { [field]: value })).toEqual({ unknown: [] });
    expect(await call).toMatchObject({ code: "limit_exceeded", mayHaveRun: true });
  });

  it("limits a surface's pending calls", async () => {
    const { peer, bot } = await start({ limits: { pendingCalls: 2 } });
    const stream = await peer().join(["a"]);
    const [one, two, three] = [1, 2, 3].map(() => bot.callTool("a"));
    expect(await failure(three)).toMatchObject({ code: "limit_exceeded", mayHaveRun: false });
    await peer().answer((await stream.nextCall()).id);
    await peer().answer((await stream.nextCall()).id);
    expect(await Promise.all([one, two])).toHaveLength(2);
  });

  it("tells the surface of a cancellation, and a late result changes nothing", async () => {
    const { peer, bot } = await start();
    const stream = await peer().join(["a"]);
    const controller = new AbortController();
    const call = failure(bot.callTool("a", {}, { signal: controller.signal }));
    const { id } = await stream.nextCall();
    controller.abort("enough");
    expect(await call).toMatchObject({ code: "cancelled", mayHaveRun: true, cause: "enough" });
    expect(await stream.next()).toEqual({ type: "SURFACE_CALL_CANCELLED", toolCallId: id });
    expect(await peer().answer(id)).toEqual({ unknown: [id] });
  });

  it("times out on the tool's own clock, and never writes a call that timed out waiting", async () => {
    const { peer, bot } = await start();
    await peer().register([tool("a", { metadata: { surfacekit: { timeoutMs: 30 } } })]);
    expect(await failure(bot.callTool("a", { n: 1 }))).toMatchObject({
      code: "timeout",
      mayHaveRun: false,
    });

    const stream = await peer().subscribe();
    const call = failure(bot.callTool("a", { n: 2 }, { timeoutMs: 1000 }));
    expect((await stream.nextCall()).args).toEqual({ n: 2 });
    expect(await call).toMatchObject({ code: "timeout", mayHaveRun: true });
  });

  it("delivers calls larger than the stream's buffer whole and in order", async () => {
    const { peer, bot } = await start({ limits: { unreadBytes: 1000 } });
    const stream = await peer().join(["a"]);
    const text = "🌍é".repeat(200_000);
    const calls = [0, 1, 2].map((n) => bot.callTool("a", { n, text }));
    for (const n of [0, 1, 2]) {
      const { id, args } = await stream.nextCall();
      expect([args.n, args.text === text]).toEqual([n, true]);
      await peer().answer(id);
    }
    await Promise.all(calls);
  });
}
