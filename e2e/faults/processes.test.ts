import { memoryStore } from "@surfacekit/server";
import { failure } from "test-support/failure";
import { expect, it } from "vitest";
import { startProcess, startServer, startSurface, tool } from "./rig.ts";

it("reports outcome_unknown when a surface is killed in a handler, and its successor runs nothing", async () => {
  const { bot, url } = await startServer({ timing: { graceMs: 2000 } });
  const first = startProcess("surface.ts", [url]);
  await first.next();
  const call = failure(bot.callTool("work", { hang: true }));
  expect(await first.next()).toBe("started");

  first.child.kill("SIGKILL");
  const given: unknown[] = [];
  await startSurface({ url, id: "worker", tools: [tool("work", (args) => given.push(args))] });

  expect(await call).toMatchObject({ code: "outcome_unknown", mayHaveRun: true });
  await bot.callTool("work", { later: true });
  expect(given).toEqual([{ later: true }]);
});

it.skipIf(process.platform === "win32")(
  "lets a surface that was frozen past its grace period come back by itself",
  async () => {
    const { bot, url } = await startServer({ timing: { maxStreamMs: 1000, graceMs: 1000 } });
    const frozen = startProcess("surface.ts", [url]);
    await frozen.next();

    frozen.child.kill("SIGSTOP");
    await expect.poll(() => bot.listSurfaces()).toEqual([]);
    frozen.child.kill("SIGCONT");

    await expect.poll(() => bot.callTool("work")).toMatchObject({ content: "done" });
  },
);

it("has 200 surfaces register again after a restart, at different times", async () => {
  const old = await startServer();
  const surfaces = await Promise.all(
    Array.from({ length: 200 }, (_, n) => startSurface({ url: old.url, tools: [tool(`t${n}`)] })),
  );

  await old.stop();
  const delays = () => surfaces.map(({ statuses }) => statuses.flatMap((s) => s.retryInMs ?? []));
  await expect.poll(() => delays().every(({ length }) => length >= 3)).toBe(true);
  const { bot } = await startServer({}, old.port);

  await expect.poll(() => bot.listTools(), { timeout: 20_000, interval: 100 }).toHaveLength(200);
  const results = await Promise.all(surfaces.map((_, n) => bot.callTool(`t${n}`)));
  expect(results.map(({ content }) => content)).toEqual(surfaces.map((_, n) => `t${n}`));
  expect(new Set(delays().map((waits) => waits[2])).size).toBeGreaterThan(50);
}, 60_000);

it("says goodbye to 100 streams when it closes, with no socket cut", async () => {
  const { server, url } = await startServer();
  const surfaces = await Promise.all(Array.from({ length: 100 }, () => startSurface({ url })));

  await server.close();

  const reasons = () =>
    surfaces.map(({ statuses }) => statuses.find((s) => s.error)?.error?.message);
  await expect.poll(() => new Set(reasons())).toEqual(new Set(["The stream ended: shutdown."]));
});

it("aborts a handler whose caller cancels on another instance", async () => {
  const store = memoryStore();
  const [holder, caller] = [await startServer({ store }), await startServer({ store })];
  const started = Promise.withResolvers<AbortSignal>();
  const hang = tool("hang", (_, { signal }) => new Promise(() => started.resolve(signal)));
  await startSurface({ url: holder.url, tools: [hang] });
  const controller = new AbortController();
  const call = failure(caller.bot.callTool("hang", {}, { signal: controller.signal }));
  const signal = await started.promise;

  controller.abort();

  expect(await call).toMatchObject({ code: "cancelled", mayHaveRun: true });
  await expect.poll(() => signal.aborted).toBe(true);
});

it.for(["returns", "closes"])(
  "keeps the id with a new process when the old one, in mid-reconnect, %s",
  async (move) => {
    const { bot, url } = await startServer({ timing: { maxStreamMs: 500 } });
    let holding = false;
    const gate = Promise.withResolvers<void>();
    const held = Promise.withResolvers<void>();
    const old = await startSurface({
      url,
      id: "slack",
      tools: [tool("who", () => "old")],
      headers: async () => {
        if (!holding) return {};
        held.resolve();
        await gate.promise;
        return {};
      },
    });
    holding = true;
    await held.promise;

    const successor = await startSurface({ url, id: "slack", tools: [tool("who", () => "new")] });
    if (move === "closes") void old.close();
    gate.resolve();

    expect((await old.closed).code).toBe(move === "closes" ? "closed" : "replaced");
    expect((await bot.callTool("who")).content).toBe("new");
    expect(successor.status.state).not.toMatch(/clos/);
  },
);
