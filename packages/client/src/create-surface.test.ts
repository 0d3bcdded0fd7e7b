import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as z from "zod";
import { heldTool, serve, surfaceFor, tool, TRANSPORTS } from "../test/harness.ts";
import { contentParts, createSurface, defineTool } from "./index.ts";

describe.each(TRANSPORTS)("over $transport", ({ fetch }) => {
  test("executes a pushed call with validated arguments and its context", async () => {
    const server = await serve();
    const echo = defineTool({
      name: "slack.echo",
      description: "Echo",
      parameters: z.object({ text: z.string(), times: z.number().default(2) }),
      execute: ({ text, times }, { threadId, caller, principal }) => ({
        said: text.repeat(times),
        context: [threadId, caller, principal],
      }),
    });
    const surface = surfaceFor({ url: `${server.url}/?team=a b`, id: "ü&=", fetch, tools: [echo] });
    await surface.connect();

    const options = { threadId: "t", caller: { user: "U1" }, surfaceId: "ü&=" };
    const { content } = await server.bot.callTool("slack.echo", { text: "日本😀\n" }, options);
    await surface.close();

    expect(JSON.parse(content as string)).toEqual({
      said: "日本😀\n日本😀\n",
      context: ["t", { user: "U1" }, "bot"],
    });
    expect(surface.statuses.map(({ state }) => state).join()).toBe(
      "connecting,connected,closing,closed",
    );
    expect(
      server.requests.map(({ route, query }) => [route, query.get("team"), query.has("age")]),
    ).toEqual([
      ["POST /tools", "a b", false],
      ["GET /events", "a b", false],
      ["POST /results", "a b", true],
      ["DELETE /tools", "a b", true],
    ]);
    expect(new Set(server.requests.map(({ query }) => query.get("instance"))).size).toBe(1);
    expect(await server.bot.listSurfaces()).toEqual([]);
  });

  test("carries megabytes of multi-byte text both ways, and content parts", async () => {
    const server = await serve();
    const parts = [{ type: "text" as const, text: "hi" }];
    const tools = [tool("echo", (args) => args), tool("parts", () => contentParts(parts))];
    await surfaceFor({ url: server.url, fetch, tools }).connect();
    const args = { text: "é😀".repeat(400_000) };

    expect((await server.bot.callTool("echo", args)).content === JSON.stringify(args)).toBe(true);
    expect((await server.bot.callTool("parts")).content).toEqual(parts);
  });

  test("a call that is running when the stream is cut runs once and is answered", async () => {
    const server = await serve();
    const held = heldTool();
    await surfaceFor({ url: server.url, fetch, tools: [held.tool] }).connect();
    const outcome = server.bot.callTool("held");
    await expect.poll(() => held.calls.length).toBe(1);

    server.cut();
    await expect.poll(() => server.to("GET /events").length).toBe(2);
    held.finish("done");

    expect((await outcome).content).toBe("done");
    expect(held.calls).toHaveLength(1);
    expect(held.calls[0].signal.aborted).toBe(false);
  });

  test("comes back after a restart, and aborts the calls that the server forgot", async () => {
    const server = await serve();
    const held = heldTool();
    await surfaceFor({ url: server.url, fetch, tools: [held.tool, tool("a")] }).connect();
    server.bot.callTool("held").catch(() => {});
    await expect.poll(() => held.calls.length).toBe(1);

    await server.restart();

    await expect.poll(() => held.calls[0].signal.aborted).toBe(true);
    expect((await server.bot.callTool("a")).content).toBe("a");
  });

  test("a 401 earns one retry with fresh headers, and a second stops the surface", async () => {
    let valid = "token-2";
    let issued = 0;
    const server = await serve({
      authenticate: ({ headers }) => (headers.get("authorization")! >= valid ? "bot" : null),
    });
    const headers = async () => new Headers({ Authorization: `token-${++issued}` });
    const surface = surfaceFor({ url: server.url, fetch, headers });
    await surface.connect();
    expect(issued).toBe(3);

    valid = "z";
    server.cut();

    expect(await surface.closed).toMatchObject({ code: "unauthenticated", status: 401 });
    await expect(surface.connect()).rejects.toMatchObject({ code: "unauthenticated" });
  });

  test.each(["there", "gone"])("close returns with the server %s", async (where) => {
    const server = await serve();
    const held = heldTool();
    const surface = surfaceFor({ url: server.url, fetch, tools: [held.tool] });
    await surface.connect();
    const outcome = server.bot.callTool("held", {}, { timeoutMs: 20_000 }).catch((error) => error);
    await expect.poll(() => held.calls.length).toBe(1);
    if (where === "gone") await server.stopListening();

    await surface.close({ drainMs: 20 });

    expect(held.calls[0].signal.reason).toMatchObject({ code: "closed" });
    expect(await surface.closed).toMatchObject({ code: "closed" });
    if (where === "there") expect(await outcome).toMatchObject({ code: "outcome_unknown" });
  });
});

test("failures reach the caller with their code, and say whether the call may have run", async () => {
  const server = await serve({ limits: { batchBytes: 2000 } });
  const tools = [
    tool("strict", () => "", { parameters: z.object({ n: z.number() }) }),
    tool("throws", () => Promise.reject(new Error("no such channel"))),
    tool("huge", () => "x".repeat(5000)),
  ];
  await surfaceFor({ url: server.url, tools }).connect();

  const errors = await Promise.all(
    tools.map(({ name }) => server.bot.callTool(name).catch((e) => e)),
  );

  expect(errors.map(({ code, mayHaveRun }) => [code, mayHaveRun])).toEqual([
    ["invalid_arguments", false],
    ["tool_failed", true],
    ["limit_exceeded", true],
  ]);
  expect(errors[1].message).toContain("no such channel");
});

test("a cancellation, or the tool's own timeout, reaches the handler", async () => {
  const server = await serve();
  const [held, slow] = [heldTool(), heldTool("slow", { timeoutMs: 300 })];
  await surfaceFor({ url: server.url, tools: [held.tool, slow.tool] }).connect();
  const controller = new AbortController();
  server.bot.callTool("held", {}, { signal: controller.signal }).catch(() => {});
  await expect.poll(() => held.calls.length).toBe(1);

  controller.abort();

  await expect.poll(() => held.calls[0].signal.reason?.code).toBe("cancelled");
  await expect(server.bot.callTool("slow")).rejects.toMatchObject({ code: "timeout" });
  await expect.poll(() => slow.calls[0]?.signal.aborted).toBe(true);
});

test("a replaced instance finishes its call, stops, and removes nothing", async () => {
  const server = await serve();
  const held = heldTool();
  const old = surfaceFor({ url: server.url, id: "slack", tools: [held.tool] });
  await old.connect();
  const outcome = server.bot.callTool("held");
  await expect.poll(() => held.calls.length).toBe(1);

  await surfaceFor({ url: server.url, id: "slack", tools: [tool("new")] }).connect();
  await expect.poll(() => old.status.state).toBe("closing");
  held.finish("from the old one");

  expect((await outcome).content).toBe("from the old one");
  expect(await old.closed).toMatchObject({ code: "replaced" });
  await old.close();
  expect(await server.toolNames()).toEqual(["new"]);
});

test("a revoked surface aborts its calls and stays out", async () => {
  const server = await serve();
  const held = heldTool();
  const surface = surfaceFor({ url: server.url, tools: [held.tool] });
  await surface.connect();
  server.bot.callTool("held").catch(() => {});
  await expect.poll(() => held.calls.length).toBe(1);

  await server.bot.disconnect(surface.id);

  expect(await surface.closed).toMatchObject({ code: "revoked" });
  expect(held.calls[0].signal.aborted).toBe(true);
  expect(server.to("GET /events")).toHaveLength(1);
});

test("while it drains, running calls finish and new ones go to another surface", async () => {
  const server = await serve();
  const held = heldTool();
  await surfaceFor({ url: server.url, tools: [tool("held", () => "other")] }).connect();
  const surface = surfaceFor({ url: server.url, id: "a", tools: [held.tool] });
  await surface.connect();
  const running = server.bot.callTool("held");
  await expect.poll(() => held.calls.length).toBe(1);

  const closing = surface.close({ drainMs: Infinity });
  const overtaking = server.bot.callTool("held");

  await expect(overtaking).rejects.toMatchObject({
    code: "surface_unavailable",
    mayHaveRun: false,
  });
  await expect
    .poll(async () => (await server.bot.listSurfaces()).find(({ id }) => id === "a")?.tools)
    .toEqual([]);
  expect((await server.bot.callTool("held")).content).toBe("other");
  held.finish("drained");
  await closing;
  expect((await running).content).toBe("drained");
  expect(held.calls).toHaveLength(1);
});

test("a handler that closes its own surface is still answered", async () => {
  const server = await serve();
  const quit = tool("quit", () => (void surface.close(), "bye"));
  const surface = surfaceFor({ url: server.url, tools: [quit] });
  await surface.connect();

  expect((await server.bot.callTool("quit")).content).toBe("bye");
});

test("closing in the middle of connecting leaves no registration", async () => {
  const server = await serve({}, ({ route, pass }) => {
    if (route === "POST /tools") void surface.close();
    pass();
  });
  const surface = surfaceFor({ url: server.url, tools: [tool("a")] });

  await expect(surface.connect()).rejects.toMatchObject({ code: "closed" });
  await surface.closed;

  expect(await server.bot.listSurfaces()).toEqual([]);
  await expect(surface.setTools([])).rejects.toMatchObject({ code: "closed" });
});

test("a process exits by itself after close, even when the server has stopped answering", async () => {
  let answering = true;
  const server = await serve({}, ({ pass }) => answering && pass());
  const script = fileURLToPath(new URL("../test/exits.ts", import.meta.url));
  const child = spawn(process.execPath, ["--conditions=@surfacekit/source", script, server.url]);
  onTestFinished(() => void child.kill());
  await expect
    .poll(async () => (await server.bot.listSurfaces())[0]?.connected, { timeout: 25_000 })
    .toBe(true);
  server.bot.callTool("hang").catch(() => {});

  answering = false;
  child.stdin.end();

  const [output, [code]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect([output, code]).toEqual(["closed\n", 0]);
});

test("an onStatus that throws does not disturb the surface", async () => {
  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const server = await serve();
  const onStatus = () => JSON.parse("{");
  await surfaceFor({ url: server.url, tools: [tool("a")], onStatus }).connect();

  expect((await server.bot.callTool("a")).content).toBe("a");
  expect(logged).toHaveBeenCalled();
});

test.each(["/ag-ui", "localhost:3000/ag-ui", ""])("the url %j is refused outside a page", (url) =>
  expect(createSurface({ url }).connect()).rejects.toMatchObject({ code: "invalid_options" }),
);

test("a relative url is resolved against the page", async () => {
  const server = await serve();
  vi.stubGlobal("location", new URL("/app/page", server.url));
  onTestFinished(() => void vi.unstubAllGlobals());
  await surfaceFor({ url: "/ag-ui", tools: [tool("a")] }).connect();

  expect(await server.toolNames()).toEqual(["a"]);
});

test.each(["", "x".repeat(257)])("an id that the server would refuse is refused at once", (id) => {
  expect(() => createSurface({ url: "/ag-ui", id })).toThrow("1 to 256 characters");
});
