import { failure } from "test-support/failure";
import { expect, it, vi } from "vitest";
import { startServer } from "../../test/wire.ts";
import { memoryStore, SurfaceError } from "../index.ts";

it("tells a handler of a cancellation that came while the store was away, once it is back", async () => {
  const store = memoryStore();
  const { peer, bot } = await startServer({ store });
  const stream = await peer().join(["a"]);
  const controller = new AbortController();
  const call = failure(bot.callTool("a", {}, { signal: controller.signal }));
  const { id } = await stream.nextCall();

  const away = new SurfaceError("store_unavailable", "No reply.");
  vi.spyOn(store.calls, "withdraw").mockRejectedValueOnce(away);
  controller.abort();
  expect(await call).toMatchObject({ code: "cancelled", mayHaveRun: true });
  expect(await stream.next()).toEqual({ type: "SURFACE_CALL_CANCELLED", toolCallId: id });
});

it("completes a call made just before its server closed, when the store is shared", async () => {
  const store = { ...memoryStore(), shared: true };
  const [leaving, staying] = [await startServer({ store }), await startServer({ store })];
  const stream = await staying.peer().join(["a"]);
  const call = leaving.bot.callTool("a");
  await leaving.server.close();
  expect(await failure(leaving.bot.callTool("a"))).toMatchObject({ mayHaveRun: false });

  await staying.peer().answer((await stream.nextCall()).id);
  expect((await call).content).toBe("done");
});
