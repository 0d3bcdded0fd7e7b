import { once } from "node:events";
import { get, type IncomingMessage } from "node:http";
import { expect, it } from "vitest";
import { failure, startServer } from "../../test/wire.ts";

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
