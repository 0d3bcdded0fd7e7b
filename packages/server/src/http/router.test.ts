import { describe, expect, it } from "vitest";
import { startServer, tool } from "../../test/wire.ts";
import { createSurfaceServer } from "../index.ts";

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const withSchema = (parameters: unknown) => ({
  tools: [tool("ok"), tool("broken", { parameters })],
});

describe("a bad manifest", () => {
  it.each([
    ["malformed JSON", '{"tools": [', 400, "invalid_json", /not JSON/],
    ["an empty body", "", 400, "invalid_json", /empty/],
    ["UTF-16", Buffer.from('\ufeff{"tools":[]}', "utf16le"), 400, "invalid_json", /UTF-8/],
    ["no list", [], 400, "invalid_manifest", /"tools" array/],
    [
      "a duplicate name",
      { tools: [tool("a"), tool("a")] },
      400,
      "invalid_manifest",
      /Duplicate.*"a"/,
    ],
    ["a name with a space", { tools: [tool("a b")] }, 400, "invalid_manifest", /"a b".*letters/],
    ["no name", { tools: [{}] }, 400, "invalid_manifest", /tools\[0\].*name/],
    ["a long name", { tools: [tool("n".repeat(129))] }, 400, "limit_exceeded", /toolNameLength/],
    [
      "a schema that is text",
      withSchema("string"),
      400,
      "invalid_manifest",
      /"broken".*parameters/,
    ],
    ["a schema that is a list", withSchema([]), 400, "invalid_manifest", /"broken".*parameters/],
    [
      "a schema of a string",
      withSchema({ type: "string" }),
      400,
      "invalid_manifest",
      /must be "object"/,
    ],
    [
      "an unknown type",
      withSchema({ properties: { n: { type: "int" } } }),
      400,
      "invalid_manifest",
      /properties\.n/,
    ],
    [
      "513 tools",
      { tools: Array.from({ length: 513 }, (_, n) => tool(`t${n}`)) },
      413,
      "limit_exceeded",
      /limits\.tools/,
    ],
    ["a body over its limit", " ".repeat(2 ** 20 + 1), 413, "limit_exceeded", /manifestBytes/],
    ["deep nesting", nested(129), 413, "limit_exceeded", /jsonDepth/],
  ])("is refused for %s, and the earlier one stays", async (_, body, status, code, detail) => {
    const { peer, bot } = await startServer();
    await peer().register(["earlier"]);
    const response = await peer().send("POST", "/tools", body);
    expect(response.headers.get("content-type")).toBe("application/problem+json");
    expect(await response.json()).toEqual({
      title: expect.any(String),
      status,
      code,
      detail: expect.stringMatching(detail),
    });
    expect(response.status).toBe(status);
    expect(await bot.listTools()).toEqual([tool("earlier")]);
  });
});

it("takes a manifest as people send it: a BOM, CRLF, nulls, any script, no schema", async () => {
  const { peer, bot } = await startServer();
  const tools = [
    { name: "消息.发送", description: "[[[\\", parameters: null, metadata: null },
    { name: "__proto__" },
  ];
  const body = `\ufeff${JSON.stringify({ tools }, null, 2).replaceAll("\n", "\r\n")}`;
  expect((await peer().send("POST", "/tools/", body)).status).toBe(200);
  expect(await bot.listTools()).toEqual([
    { name: "__proto__", description: "" },
    { name: "消息.发送", description: "[[[\\" },
  ]);
});

it.each([
  [null, "content: expected string, received undefined; or expected array"],
  [[{ type: "text" }], "; or at 0.text: expected string"],
])("says what a result's content should be in place of %j", async (content, detail) => {
  const { peer } = await startServer();
  expect((await peer().answer("id", "", { content })).detail).toContain(detail);
});

it("refuses a body of unknown length as soon as it passes its limit", async () => {
  const { url } = await startServer({ limits: { manifestBytes: 100 } });
  const unfinished = new ReadableStream({ start: (c) => c.enqueue(new Uint8Array(101)) });
  const init = { method: "POST", headers: { "x-user": "bot" }, body: unfinished, duplex: "half" };
  expect((await fetch(`${url}/tools`, init)).status).toBe(413);
});

it.each([
  ["GET", "/nothing", 404],
  ["GET", "x/tools", 404],
  ["PUT", "/tools", 405],
  ["HEAD", "/events", 405],
  ["GET", "/events?watch=1", 400],
  ["GET", "/events?surface=", 400],
  ["GET", `/events?instance=${"i".repeat(257)}`, 400],
])("answers %s %s with %i", async (method, path, status) => {
  const { url, bot } = await startServer();
  expect((await fetch(url + path, { method, headers: { "x-user": "bot" } })).status).toBe(status);
  expect(await bot.listSurfaces()).toEqual([]);
});

describe("authentication", () => {
  it.each([null, undefined, "", { principal: "" }])(
    "takes %j for nobody, on every route",
    async (who) => {
      const { peer } = await startServer({ authenticate: () => who });
      for (const route of [
        "POST ",
        "POST /tools",
        "GET /tools",
        "DELETE /tools",
        "GET /events",
        "POST /results",
      ]) {
        const [method, path] = route.split(" ");
        const response = await peer().send(method, path);
        expect([response.status, (await response.json()).code]).toEqual([401, "unauthenticated"]);
      }
    },
  );

  it.each([
    ["throws", () => Promise.reject(new Error("password=hunter2"))],
    ["returns a user in place of a principal", () => ({ id: "hunter2" }) as any],
  ])("gives the client only a reference when authenticate %s", async (_, authenticate) => {
    const reported: any[] = [];
    const { peer } = await startServer({
      authenticate,
      onError: (_error, context) => reported.push(context),
    });
    const problem = await (await peer().send("GET", "/tools")).json();
    expect(JSON.stringify(problem)).not.toContain("hunter2");
    expect(problem).toMatchObject({ status: 500, code: "internal_error" });
    expect(reported).toEqual([{ source: "authenticate", reference: problem.reference }]);
  });
});

describe("the origin check", () => {
  const APP = "https://app.example";

  it.each([
    [{ origin: "https://evil.example" }, 403],
    [{ origin: "null" }, 403],
    [{ "sec-fetch-site": "cross-site" }, 403],
    [{ "sec-fetch-site": "same-site", origin: "https://sub.app.example" }, 403],
    [{ "sec-fetch-site": "same-origin", origin: "https://public.example" }, 200],
    [{ origin: "https://public.example", "x-forwarded-host": "public.example" }, 200],
    [{ "sec-fetch-site": "cross-site", origin: APP }, 200],
  ])("answers %j with %i", async (headers, status) => {
    const { peer } = await startServer({ allowedOrigins: [`${APP}/`] });
    expect((await peer().send("GET", "/tools", undefined, headers)).status).toBe(status);
  });

  it("lets the server's own origin in", async () => {
    const { peer, url } = await startServer();
    expect((await peer().register([], { origin: new URL(url).origin })).status).toBe(200);
  });

  it("gives an allowed origin CORS on preflights, streams and refusals", async () => {
    const { url, peer } = await startServer({ allowedOrigins: [APP] });
    const headers = { origin: APP, "access-control-request-headers": "authorization,if-match" };
    const preflight = await fetch(`${url}/tools`, { method: "OPTIONS", headers });
    expect(preflight.headers.get("access-control-allow-headers")).toBe("authorization,if-match");
    const others = [
      await peer().send("GET", "/events", undefined, headers),
      await fetch(`${url}/tools`, { headers }),
    ];
    expect(
      [preflight, ...others].map((r) => [r.status, r.headers.get("access-control-allow-origin")]),
    ).toEqual([
      [204, APP],
      [200, APP],
      [401, APP],
    ]);
  });
});

it.each([
  [{ authenticate: undefined }, /authenticate is required/],
  [{ timing: { graceMs: -1 } }, /timing\.graceMs must be a number above 0/],
  [{ limits: { maxTools: 1 } }, /limits\.maxTools is not one of/],
  [{ allowedOrigins: ["*"] }, /exact origins/],
])("refuses the options %j", (options: any, message) => {
  expect(() => createSurfaceServer({ authenticate: () => null, ...options })).toThrow(message);
});

it("goes on when a hook throws", async () => {
  const thrown = new Error("A broken logger");
  const { peer, errors } = await startServer({ onEvent: () => Promise.reject(thrown) });
  expect((await peer().register(["a"])).status).toBe(200);
  expect(errors).toEqual([thrown]);
});

it("ends the connection once closed, so that the retry can reach another", async () => {
  const { server, peer } = await startServer();
  await server.close();
  const { status, headers } = await peer().register(["a"]);
  expect([status, headers.get("connection")]).toEqual([503, "close"]);
});
