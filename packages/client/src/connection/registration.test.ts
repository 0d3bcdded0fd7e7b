import { expect, test } from "vitest";
import { heldTool, serve, surfaceFor, tool } from "../../test/harness.ts";

test("reloads apply in order with If-Match, while the stream and a removed tool's call go on", async () => {
  const server = await serve();
  const a = heldTool("a");
  const surface = surfaceFor({ url: server.url, tools: [a.tool, tool("b")] });
  await surface.connect();
  const running = server.bot.callTool("a");
  await expect.poll(() => a.calls.length).toBe(1);

  const reloads = Array.from({ length: 10 }, () => surface.setTools([a.tool, tool("b")]));
  await Promise.all([...reloads, surface.setTools([tool("b"), tool("c")])]);
  a.finish("finished");

  expect(await server.toolNames()).toEqual(["b", "c"]);
  expect((await running).content).toBe("finished");
  expect((await server.bot.callTool("c")).content).toBe("c");
  expect(server.to("GET /events")).toHaveLength(1);
  const conditional = server.to("POST /tools").map(({ request }) => "if-match" in request.headers);
  expect(conditional).toEqual([false, ...Array(11).fill(true)]);
});

test("refused tools leave the earlier ones in force, after a restart too", async () => {
  const server = await serve();
  const surface = surfaceFor({ url: server.url, tools: [tool("a", () => "earlier")] });
  await surface.connect();

  const refused = surface.setTools([tool("a", () => "refused"), tool("b"), tool("b")]);

  await expect(refused).rejects.toMatchObject({ code: "invalid_manifest", status: 400 });
  await server.restart();
  await expect.poll(server.toolNames).toEqual(["a"]);
  expect((await server.bot.callTool("a")).content).toBe("earlier");
});

test("the latest tools win when the server holds a manifest that the surface does not know", async () => {
  const server = await serve();
  const surface = surfaceFor({ url: server.url, id: "s", tools: [tool("a")] });
  await surface.connect();
  const body = JSON.stringify({ tools: [{ name: "stray", description: "" }] });
  await fetch(`${server.url}/tools?surface=s`, { method: "POST", body });

  await surface.setTools([tool("b")]);

  expect(server.to("POST /tools").map(({ response }) => response.statusCode)).toContain(412);
  expect(await server.toolNames()).toEqual(["b"]);
});

test("a registration that was delayed does not undo a later reload", async () => {
  const server = await serve();
  const surface = surfaceFor({ url: server.url, tools: [tool("a")] });
  await surface.connect();
  await surface.setTools([tool("b")]);

  const body = JSON.stringify({ tools: [{ name: "a", description: "a" }] });
  const { query } = server.to("POST /tools")[0];
  await fetch(`${server.url}/tools?${query.toString()}`, { method: "POST", body });

  expect(await server.toolNames()).toEqual(["b"]);
});

test("tools set while the server is away are in force once it is back", async () => {
  let away = false;
  const server = await serve({}, ({ pass, response }) =>
    away ? response.writeHead(502).end("<html>") : pass(),
  );
  const surface = surfaceFor({ url: server.url, tools: [tool("a")] });
  await surface.connect();
  away = true;
  await server.restart();

  const reload = surface.setTools([tool("b")]);
  await expect.poll(() => surface.status.error?.status).toBe(502);
  away = false;
  await reload;

  expect((await server.bot.callTool("b")).content).toBe("b");
  expect(await server.toolNames()).toEqual(["b"]);
});

test("a call to a new tool may overtake the reply that accepts it", async () => {
  const server = await serve({}, ({ route, nth, response, pass }) => {
    if (route === "POST /tools" && nth === 2) response.end = () => response;
    pass();
  });
  const surface = surfaceFor({ url: server.url });
  await surface.connect();

  surface.setTools([tool("new")]).catch(() => {});
  await expect.poll(server.toolNames).toEqual(["new"]);

  expect((await server.bot.callTool("new")).content).toBe("new");
});

test("before connect, setTools sends nothing", async () => {
  const server = await serve();
  const surface = surfaceFor({ url: server.url, tools: [tool("a")] });

  await surface.setTools([tool("b")]);
  expect(server.requests).toEqual([]);
  await surface.connect();

  expect(await server.toolNames()).toEqual(["b"]);
});
