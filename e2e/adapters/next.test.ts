import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { defineTool } from "@surfacekit/client";
import { buildNext, serveNext } from "test-support/next";
import { readStream } from "test-support/sse";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { adapterContract } from "./contract.ts";
import { type Host, nextHost } from "./hosts.ts";
import { visit } from "./peers.ts";

const app = join(import.meta.dirname, "next-app");
const COMPILING_MS = 600_000;

/** Renders a page that lists surfaces, and submits its form as a browser with no script would. */
async function usePanel(host: Host, principal: string) {
  const url = new URL(`/panel?principal=${principal}`, host.url);
  const page = await (await fetch(url)).text();
  const body = new FormData();
  body.set(/\$ACTION_ID_\w+/.exec(page)![0], "");
  body.set("principal", principal);
  const { headers } = await fetch(url, { method: "POST", body, redirect: "manual" });
  return { listed: /data-surfaces="(.*?)"/.exec(page)?.[1], echoed: headers.get("location") };
}

describe("Next.js under next start", () => {
  let host: Host;
  beforeAll(async () => {
    await buildNext(app);
    host = nextHost(await serveNext(app));
  }, COMPILING_MS);
  afterAll(() => host?.close());

  adapterContract(() => host);

  test("has one registry for routes, pages and server actions", async () => {
    const { connect, principal } = visit(host);
    await connect({ id: "tab" });
    expect(await usePanel(host, principal)).toEqual({ listed: "tab", echoed: "/from-an-action" });
  });

  test(
    "stops on SIGTERM with a stream open, and its surface finds the next process",
    { timeout: 90_000 },
    async () => {
      const first = await serveNext(app);
      onTestFinished(() => first.stop());
      const { connect, scope } = visit(nextHost(first));
      const surface = await connect();
      await first.stop("SIGTERM");

      const second = await serveNext(app, { port: first.port });
      onTestFinished(() => second.stop());
      await expect.poll(() => surface.status.state, { timeout: 30_000 }).toBe("connected");
      expect((await scope.callTool("echo", { text: "again" })).content).toBe("again");
    },
  );

  describe("in another folder, with a maxDuration of 1 s", () => {
    const brief = () => visit({ ...host, url: new URL("/teams/red/brief", host.url).href });

    test("ends a stream cleanly", async () => {
      const stream = readStream(await brief().send("GET", "/events?instance=a"));
      expect(await stream.next("SURFACE_DISCONNECTED")).toMatchObject({ reason: "rotated" });
    });

    test("completes a call once, though it outlasts several streams", async () => {
      const { connect, scope } = brief();
      let streams = 0;
      let executions = 0;
      async function execute() {
        executions++;
        const third = streams + 2;
        await expect.poll(() => streams).toBeGreaterThanOrEqual(third);
        return "done";
      }
      await connect({
        tools: [defineTool({ name: "slow", description: "Takes a while", execute })],
        onStatus: ({ state }) => (streams += Number(state === "connected")),
      });
      expect((await scope.callTool("slow", {})).content).toBe("done");
      expect(executions).toBe(1);
    });
  });
});

test("next dev keeps one registry after an edit", { timeout: COMPILING_MS }, async () => {
  // A copy beside the original resolves the same imports.
  const copy = await mkdtemp(`${app}.tmp-`);
  onTestFinished(() => rm(copy, { recursive: true, maxRetries: 5 }));
  await cp(app, copy, { recursive: true, filter: (path) => basename(path) !== ".next" });
  const host = nextHost(await serveNext(copy, { command: "dev" }));
  onTestFinished(() => host.close());

  const { connect, send, scope, principal } = visit(host);
  const fromNewOrigin = async () =>
    (await send("GET", "/tools", undefined, { origin: "https://new.example" })).status;
  expect(await fromNewOrigin()).toBe(403);
  const states: string[] = [];
  await connect({ id: "tab", onStatus: ({ state }) => states.push(state) });
  states.length = 0;

  const file = join(copy, "surfaces.ts");
  const source = await readFile(file, "utf8");
  await writeFile(
    file,
    source.replace("store:", 'allowedOrigins: ["https://new.example"], store:'),
  );
  await expect.poll(fromNewOrigin, { timeout: COMPILING_MS, interval: 200 }).toBe(200);

  expect((await scope.callTool("echo", { text: "edited" })).content).toBe("edited");
  expect(await usePanel(host, principal)).toEqual({ listed: "tab", echoed: "/from-an-action" });
  expect(states).toEqual([]);
});
