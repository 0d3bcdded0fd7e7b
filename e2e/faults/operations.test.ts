import { memoryStore, SurfaceError } from "@surfacekit/server";
import { failure } from "test-support/failure";
import { expect, it, vi } from "vitest";
import { startProxy, startServer, startSurface, tool } from "./rig.ts";

it("tells from events alone why each call failed, where, and after how long", async () => {
  const { bot, url, events } = await startServer();
  const started = Promise.withResolvers<void>();
  const tools = [
    tool("fine", () => "secret result"),
    tool("throws", () => Promise.reject(new Error("secret error"))),
    tool("hangs", () => new Promise(() => started.resolve())),
  ];
  const surface = await startSurface({ url, id: "slack", tools });
  const options = { caller: "secret caller", threadId: "t1" };
  for (const name of ["fine", "throws", "missing"]) {
    await failure(bot.callTool(name, { text: "secret argument" }, options));
  }
  const hanging = failure(bot.callTool("hangs"));
  await started.promise;
  await surface.close();
  await hanging;

  const { instance } = events.find((event) => event.type === "surface.connected")!;
  const where = { principal: "bot", surfaceId: "slack", instance };
  const durationMs = expect.any(Number);
  expect(instance).toEqual(expect.any(String));
  expect(events.filter(({ type }) => type === "call.settled")).toMatchObject([
    { name: "fine", outcome: "ok", threadId: "t1", ...where, durationMs },
    { name: "throws", outcome: "tool_failed", mayHaveRun: true, ...where, durationMs },
    { name: "missing", outcome: "unknown_tool", mayHaveRun: false, surfaceId: undefined },
    { name: "hangs", outcome: "outcome_unknown", mayHaveRun: true, ...where, durationMs },
  ]);
  expect(events).toContainEqual({ type: "surface.removed", reason: "left", ...where });
  expect(JSON.stringify(events)).not.toContain("secret");
});

it("shows a cut on both sides: as events, and as statuses with the cause and the wait", async () => {
  const { port, events } = await startServer();
  const proxy = await startProxy(port);
  const surface = await startSurface({ url: proxy.url, tools: [tool("a")] });

  proxy.cut();
  await expect.poll(() => surface.statuses.length > 2 && surface.status.state).toBe("connected");
  await expect.poll(() => events.length).toBe(4);
  expect(events.slice(0, 2)).toMatchObject([
    { type: "tools.changed", tools: ["a"] },
    { type: "surface.connected" },
  ]);
  expect(events).toContainEqual(
    expect.objectContaining({ type: "surface.disconnected", reason: "lost" }),
  );
  await surface.close();

  expect(surface.statuses).toMatchObject([
    { state: "connecting" },
    { state: "connected" },
    { state: "reconnecting", error: { code: "connection_failed" }, retryInMs: expect.any(Number) },
    { state: "connected" },
    { state: "closing" },
    { state: "closed", error: await surface.closed },
  ]);
});

it("hands a store's error to onError, and neither a caller's message nor a client gets it", async () => {
  const store = memoryStore();
  const reported: unknown[] = [];
  const onError = (error: unknown, context: unknown) => reported.push([error, context]);
  const { bot, url } = await startServer({ store, onError });
  const outage = new SurfaceError("store_unavailable", "secret address");
  vi.spyOn(store.registrations, "read").mockRejectedValue(outage);

  const problem = await (await fetch(`${url}/tools`)).json();
  const error = await failure(bot.callTool("a", {}, { surfaceId: "slack" }));

  expect(problem).toMatchObject({ status: 503, code: "store_unavailable" });
  expect(error).toMatchObject({ code: "surface_unavailable", mayHaveRun: false, cause: outage });
  expect(JSON.stringify(problem) + error.message).not.toContain("secret");
  expect(reported).toMatchObject([
    [outage, { source: "store", reference: problem.reference }],
    [outage, { source: "store", principal: "bot" }],
  ]);
});

/** A server that takes one token at a time, and asks for it again every 200 ms. */
async function guarded() {
  const accepted = { token: "first" };
  const started = await startServer({
    authenticate: ({ headers }) => (headers.get("token") === accepted.token ? "bot" : null),
    timing: { maxStreamMs: 200 },
  });
  return { ...started, accepted };
}

it("completes a call once, though its token expires and its streams end while it runs", async () => {
  const { bot, url, accepted, events } = await guarded();
  const { promise, resolve: finish } = Promise.withResolvers<string>();
  const execute = vi.fn(() => promise);
  const surface = await startSurface({ url, headers: () => accepted, tools: [tool("a", execute)] });
  const call = bot.callTool("a");
  await expect.poll(() => execute.mock.calls.length).toBe(1);

  accepted.token = "second";
  events.length = 0;
  const streams = () => events.filter(({ type }) => type === "surface.connected").length;
  await expect.poll(streams).toBeGreaterThan(1);
  finish("done");

  expect((await call).content).toBe("done");
  expect(execute).toHaveBeenCalledOnce();
  expect(surface.statuses.filter(({ error }) => error)).toEqual([]);
});

it("stops a surface whose user is revoked when its stream next ends, and aborts its calls", async () => {
  const { bot, url, accepted } = await guarded();
  const started = Promise.withResolvers<AbortSignal>();
  const hang = tool("hang", (_, { signal }) => new Promise(() => started.resolve(signal)));
  const surface = await startSurface({ url, headers: { ...accepted }, tools: [hang] });
  void failure(bot.callTool("hang"));
  const signal = await started.promise;

  accepted.token = "somebody else's";

  expect(await surface.closed).toMatchObject({ code: "unauthenticated", status: 401 });
  expect(signal.aborted).toBe(true);
  expect(await bot.listSurfaces()).toMatchObject([{ connected: false }]);
});
