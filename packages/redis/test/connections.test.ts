import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { createClient, RESP_TYPES } from "redis";
import { ownRedis } from "test-support/own-redis";
import { failure } from "test-support/failure";
import { redisServer } from "test-support/redis";
import { describe, expect, it, onTestFinished } from "vitest";
import { startServer } from "../../server/test/wire.ts";
import { redisStore } from "../src/index.ts";
import { connectionsOf, connectSurface, keysOf } from "./support.ts";

it.each([
  [undefined, "either a url or a client"],
  [{ url: undefined }, "either a url or a client"],
  [{ url: "redis://127.0.0.1", client: createClient() }, "not both"],
  [{ url: "" }, "a url such as"],
  [{ url: "http://user:secret@127.0.0.1" }, "a url such as"],
  [{ url: "user:secret@" }, "a url such as"],
  [{ client: {} }, "createClient"],
  [{ url: "redis://127.0.0.1", prefix: "{}" }, "no braces"],
  [{ url: "redis://127.0.0.1", timeoutMs: 0 }, "timeoutMs above 0"],
])("says what is wrong with its options, case %#", async (options: any, advice) => {
  const error = await failure(Promise.resolve(options).then(redisStore));
  expect([error.code, error.cause]).toEqual(["invalid_options", undefined]);
  expect(error.message).toContain(advice);
  expect(error.message).not.toContain("secret");
});

describe.skipIf(!redisServer)("connections", () => {
  it("opens none before its first use, two for 100 surfaces, and closes them", async () => {
    const redis = await ownRedis();
    const { peer, server } = await startServer({ store: redisStore({ url: redis.url }) });
    expect(await connectionsOf(redis)).toBe(0);
    await Promise.all(Array.from({ length: 100 }, (_, n) => peer({}, `user${n}`).join(["a"])));
    expect(await connectionsOf(redis)).toBe(2);
    await server.close();
    await expect.poll(() => connectionsOf(redis)).toBe(0);
  });

  it("serves a server that joins later, and goes on when the first one leaves", async () => {
    const store = redisStore({ url: (await ownRedis()).url });
    const first = await startServer({ store });
    await first.bot.listTools();
    // With no heartbeat to wake its stream, only a notice can.
    const second = await startServer({ store, timing: { heartbeatMs: 60_000 } });
    await first.server.close();
    await connectSurface(second.url, () => "done");
    expect((await second.bot.callTool("work")).content).toBe("done");
  });

  it.each([
    ["its defaults", {}],
    ["RESP2 and a key prefix", { RESP: 2, keyPrefix: "app:" }],
    [
      "replies as buffers",
      { commandOptions: { typeMapping: { [RESP_TYPES.BLOB_STRING]: Buffer } } },
    ],
    ["a cache and no offline queue", { clientSideCache: {}, disableOfflineQueue: true }],
  ])("uses the application's client with %s, and leaves it open", async (_, options: any) => {
    const redis = await ownRedis();
    const client = await createClient({ url: redis.url, ...options }).connect();
    onTestFinished(() => client.destroy());
    const { url, bot, server } = await startServer({ store: redisStore({ client, prefix: "p" }) });
    await connectSurface(url, () => "done");
    expect((await bot.callTool("work")).content).toBe("done");
    const prefix = `${options.keyPrefix ?? ""}p:`;
    expect((await keysOf(redis)).filter((key) => !key.startsWith(prefix))).toEqual([]);

    await server.close();
    await expect.poll(() => connectionsOf(redis)).toBe(1);
    expect(await client.ping()).toBe("PONG");
  });

  it("keeps apart servers with different prefixes", async () => {
    const { url } = await ownRedis();
    const start = (prefix: string) => startServer({ store: redisStore({ url, prefix }) });
    const [one, same, other] = await Promise.all([start("app"), start("app:"), start("app:live")]);
    await one.peer().register(["a"]);
    expect([(await same.bot.listTools()).length, await other.bot.listTools()]).toEqual([1, []]);
  });

  it.each([
    ["a wrong password", "app:wrong", /WRONGPASS/],
    ["a user who may not subscribe", "mute:right", /NOPERM/],
  ])("gives Redis's reason for %s", async (_, credentials, reason) => {
    const redis = await ownRedis();
    await redis.cli("ACL", "SETUSER", "mute", "on", ">right", "+@all", "~*", "resetchannels");
    const url = `redis://${credentials}@127.0.0.1:${redis.port}`;
    const { bot } = await startServer({ store: redisStore({ url }) });
    expect((await failure(bot.listTools())).cause.message).toMatch(reason);
  });

  it("needs no rights beyond its prefix", async () => {
    const redis = await ownRedis();
    const rights = ["+@all", "-@dangerous", "~surfacekit:*", "&surfacekit:*"];
    await redis.cli("ACL", "SETUSER", "app", "on", ">right", ...rights);
    const store = redisStore({ url: `redis://app:right@127.0.0.1:${redis.port}/3` });
    const { url, bot } = await startServer({ store });
    await connectSurface(url, () => "done");
    expect((await bot.callTool("work")).content).toBe("done");
  });

  it.each([
    [
      "a closed server",
      "const server = createSurfaceServer({ authenticate: () => null, store }); await server.for('a').listTools(); await server.close();",
    ],
    [
      "a server that is never closed",
      "await createSurfaceServer({ authenticate: () => null, store }).for('a').listTools();",
    ],
    ["history alone", "await store.history.forget({ principal: 'a', threadId: 't' });"],
  ])("lets a process end after %s", async (_, work) => {
    const program = `import { createSurfaceServer } from "@surfacekit/server";
      import { redisStore } from "@surfacekit/redis";
      const store = redisStore({ url: "${(await ownRedis()).url}" });
      ${work}
      console.log("done");`;
    const flags = ["--conditions=@surfacekit/source", "--input-type=module", "--eval", program];
    const options = { cwd: import.meta.dirname, timeout: 25_000 };
    expect((await promisify(execFile)(process.execPath, flags, options)).stdout).toBe("done\n");
  });
});
