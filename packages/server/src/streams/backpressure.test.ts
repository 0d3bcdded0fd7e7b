import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { failure } from "test-support/failure";
import { expect, it, onTestFinished, vi } from "vitest";
import { startServer } from "../../test/wire.ts";

it("closes a stalled reader, serves others meanwhile, and resumes it with nothing lost", async () => {
  const { url, peer, bot, events } = await startServer({
    timing: { heartbeatMs: 100 },
    limits: { unreadBytes: 1024 * 1024 },
  });
  const stalled = peer({ surface: "stalled", instance: "i" });
  await stalled.register(["big"]);
  const request = get(`${url}/events?surface=stalled&instance=i`, { headers: { "x-user": "bot" } });
  const [response] = (await once(request, "response")) as [IncomingMessage];
  response.on("error", () => {});

  const text = "x".repeat(1024 * 1024);
  const calls = Array.from({ length: 24 }, (_, n) => bot.callTool("big", { n, text }));
  // Writing has stopped, so this one is never written and can be taken back.
  const behind = failure(bot.callTool("big", {}, { timeoutMs: 500 }));

  const other = await peer({ surface: "other" }).join(["small"]);
  const small = bot.callTool("small");
  await peer({ surface: "other" }).answer((await other.nextCall()).id);
  await small;
  expect(await behind).toMatchObject({ code: "timeout", mayHaveRun: false });

  await expect
    .poll(() => events.find(({ type }) => type === "surface.disconnected"), { timeout: 20_000 })
    .toMatchObject({ surfaceId: "stalled", reason: "stalled" });
  const resumed = await stalled.subscribe();
  for (const n of calls.keys()) {
    const { id, args } = await resumed.nextCall();
    expect(args.n).toBe(n);
    await stalled.answer(id);
  }
  await Promise.all(calls);
}, 60_000);

it("gives a slow reader everything, though that takes many times as long as a stall may", async () => {
  const { server, bot, peer, url } = await startServer({ timing: { callTimeoutMs: 3_600_000 } });
  await peer().register(["a"]);
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const request = new Request(`${url}/events`, { headers: { "x-user": "bot" } });
  const reader = (await server.fetch(request)).body!.getReader();
  for (let n = 0; n < 3; n++) bot.callTool("a", { text: "x".repeat(3_000_000) }).catch(() => {});

  let text = "";
  const startedAt = Date.now();
  while (text.split("TOOL_CALL_END").length <= 3) {
    await vi.advanceTimersByTimeAsync(10_000);
    text += new TextDecoder().decode((await reader.read()).value);
  }

  expect(Date.now() - startedAt).toBeGreaterThan(300_000);
  expect(text.length).toBeGreaterThan(9_000_000);
  expect(await bot.listSurfaces()).toMatchObject([{ connected: true }]);
});
