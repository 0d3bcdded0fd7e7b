import { frame } from "@surfacekit/core";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  ack,
  callFrames,
  heldTool,
  scripted,
  serve,
  surfaceFor,
  tool,
  TRANSPORTS,
} from "../../test/harness.ts";

describe.each(TRANSPORTS)("over $transport", ({ fetch }) => {
  test("drops a half-received call, and resumes after the last whole one", async () => {
    const second = callFrames("2", "echo", '{"n":2}');
    const server = await scripted(({ nth, response }) =>
      nth === 1
        ? response.end(ack() + callFrames("1", "echo", '{"n":1}') + second.slice(0, -10))
        : response.write(ack({ pendingToolCallIds: ["1", "2"] }) + second),
    );
    await surfaceFor({ url: server.url, fetch, tools: [tool("echo", (args) => args)] }).connect();

    await expect
      .poll(() => server.batches.flat().map(({ content }) => content))
      .toEqual(['{"n":1}', '{"n":2}']);
    const ids = server.to("GET /events").map(({ request }) => request.headers["last-event-id"]);
    expect(ids).toEqual([undefined, "event-1"]);
  });

  test("takes three missed heartbeats for a dead stream, and lets go of its socket", async () => {
    const server = await scripted(({ response }) => response.write(ack({ heartbeatMs: 20 })));
    const surface = surfaceFor({ url: server.url, fetch });
    await surface.connect();

    await expect.poll(() => server.to("GET /events").length).toBeGreaterThan(1);
    expect(surface.statuses[2]).toMatchObject({
      state: "reconnecting",
      error: { code: "timeout" },
    });
    await expect.poll(() => server.to("GET /events")[0].response.destroyed).toBe(true);
  });

  test.each([408, 429, 500, 503, 200, "reset"] as const)(
    "tries again after a proxy's %s",
    async (status) => {
      const server = await serve({}, ({ route, nth, response, pass }) => {
        if (nth > 1 || route === "DELETE /tools") pass();
        else if (status === "reset") response.destroy();
        else response.writeHead(status).end("<html>Sorry</html>");
      });
      await surfaceFor({ url: server.url, fetch, tools: [tool("a")] }).connect();

      expect((await server.bot.callTool("a")).content).toBe("a");
    },
  );
});

test("a replayed call does not run again, even once its result has been taken", async () => {
  const held = heldTool();
  const server = await scripted(({ nth, response }) =>
    nth === 1
      ? response.end(ack() + callFrames("1", "held"))
      : response.write(ack({ pendingToolCallIds: ["1"] })),
  );
  await surfaceFor({ url: server.url, tools: [held.tool, tool("a")] }).connect();
  await expect.poll(() => server.to("GET /events").length).toBe(2);
  held.finish("once");
  await expect.poll(() => server.batches.length).toBe(1);

  server.to("GET /events")[1].response.write(callFrames("1", "held") + callFrames("2", "a"));

  await expect
    .poll(() => server.batches.flat().map(({ content }) => content))
    .toEqual(["once", "a"]);
  expect(held.calls).toHaveLength(1);
});

test("a call that one server forgot does not run again when another replays it", async () => {
  const held = heldTool();
  const server = await scripted(({ nth, response }) => {
    const replay = ack({ pendingToolCallIds: ["1"] }) + callFrames("1", "held");
    return nth < 3 ? response.end(nth === 1 ? replay : ack()) : response.write(replay);
  });
  await surfaceFor({ url: server.url, tools: [held.tool] }).connect();

  await expect
    .poll(() => server.batches.flat().map(({ metadata }) => metadata.surfacekit))
    .toEqual([{ code: "outcome_unknown", mayHaveRun: true }]);
  expect(held.calls).toHaveLength(1);
});

test("delays grow, with jitter, under a server that acknowledges and closes", async () => {
  const server = await scripted(({ response }) => response.end(ack()));
  const surfaces = Array.from({ length: 10 }, () => surfaceFor({ url: server.url }));
  await Promise.all(surfaces.map((surface) => surface.connect()));
  const delays = () => surfaces.map(({ statuses }) => statuses.flatMap((s) => s.retryInMs ?? []));

  await expect.poll(() => delays().every(({ length }) => length >= 4)).toBe(true);

  for (const [first, , third, fourth] of delays()) {
    expect(first).toBeLessThanOrEqual(100);
    expect(third).toBeGreaterThanOrEqual(200);
    expect(fourth).toBeGreaterThanOrEqual(400);
  }
  expect(new Set(delays().map((each) => each[3])).size).toBeGreaterThan(1);
});

test("delays do not grow while each stream confirms a running call", async () => {
  const server = await scripted(({ response }) =>
    response.end(ack({ pendingToolCallIds: ["1"] }) + callFrames("1", "a")),
  );
  const surface = surfaceFor({ url: server.url, tools: [tool("a", () => new Promise(() => {}))] });
  await surface.connect();

  await expect.poll(() => server.to("GET /events").length).toBeGreaterThan(4);

  expect(Math.max(...surface.statuses.map((s) => s.retryInMs ?? 0))).toBeLessThanOrEqual(100);
});

test.each([
  ["delivered a call", (nth: number) => callFrames(`${nth}`, "a")],
  ["ended by plan", () => frame({ type: "SURFACE_DISCONNECTED", reason: "rotated" })],
])("delays do not grow when each stream has %s", async (_, rest) => {
  const server = await scripted(({ nth, response }) => response.end(ack() + rest(nth)));
  const surface = surfaceFor({ url: server.url, tools: [tool("a")] });
  await surface.connect();

  await expect.poll(() => server.to("GET /events").length).toBeGreaterThan(4);

  expect(Math.max(...surface.statuses.map((s) => s.retryInMs ?? 0))).toBeLessThanOrEqual(100);
});

test("heartbeats keep a quiet stream, and a buffered one is explained", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const fakeServer = (first: string) => (url: string) => {
    if (!url.includes("/events")) return Response.json({ etag: '"tag"' });
    let timer: NodeJS.Timeout;
    const body = new ReadableStream({
      start(controller) {
        controller.enqueue(Buffer.from(first));
        timer = setInterval(() => controller.enqueue(Buffer.from(":\n\n")), 8000);
      },
      cancel: () => clearInterval(timer),
    });
    return new Response(body);
  };
  const quiet = surfaceFor({ url: "http://localhost/ag-ui", fetch: fakeServer(ack()) });
  const buffered = surfaceFor({ url: "http://localhost/ag-ui", fetch: fakeServer(":\n\n") });
  await quiet.connect();
  buffered.connect().catch(() => {});

  await vi.advanceTimersByTimeAsync(120_000);

  expect(quiet.statuses.map(({ state }) => state)).toEqual(["connecting", "connected"]);
  expect(buffered.status).toMatchObject({
    state: "connecting",
    error: { code: "no_acknowledgement" },
  });
  await Promise.all([quiet.close(), buffered.close(), vi.advanceTimersByTimeAsync(1000)]);
  expect(vi.getTimerCount()).toBe(0);
});

test("giving up says what was in the way, and leaves the surface free to connect again", async () => {
  const controller = new AbortController();
  const server = await serve({}, ({ route, nth, pass }) =>
    route === "GET /events" && nth === 1 ? controller.abort() : pass(),
  );
  const surface = surfaceFor({ url: server.url });

  await expect(surface.connect({ signal: controller.signal })).rejects.toMatchObject({
    code: "no_acknowledgement",
    message: expect.stringContaining("buffering"),
  });
  expect(surface.status.state).toBe("idle");
  await Promise.all([surface.connect(), surface.connect()]);
  expect(server.to("GET /events")).toHaveLength(2);
});

test("posts once more when the acknowledged tag differs, and then explains", async () => {
  const server = await scripted(({ response }) => response.write(ack({ etag: '"other"' })));

  await expect(surfaceFor({ url: server.url }).connect()).rejects.toMatchObject({
    code: "store_not_shared",
  });
  expect(server.to("POST /tools")).toHaveLength(2);
});

test("a set-up that has worked outlasts differing tags", async () => {
  const server = await scripted(({ nth, response }) =>
    response.end(ack(nth > 1 && nth < 4 ? { etag: '"other"' } : {})),
  );
  const surface = surfaceFor({ url: server.url });
  await surface.connect();

  await expect
    .poll(() => surface.statuses.filter(({ state }) => state === "connected").length)
    .toBe(2);
});

test("a permanent refusal stops the surface, and names the request", async () => {
  const server = await serve({}, ({ response }) => response.writeHead(404).end("<html>"));
  const surface = surfaceFor({ url: `${server.url}?key=secret` });

  await expect(surface.connect()).rejects.toThrow(`POST ${server.url}/tools got 404`);
  expect(await surface.closed).toMatchObject({ status: 404 });
  expect(server.requests).toHaveLength(1);
});

test("a headers function that throws is tried again", async () => {
  const server = await serve();
  const headers = vi.fn().mockRejectedValueOnce(new Error("vault is down")).mockReturnValue({});
  const surface = surfaceFor({ url: server.url, headers });

  await surface.connect();

  expect(surface.statuses[1].error!.message).toContain("vault is down");
});
