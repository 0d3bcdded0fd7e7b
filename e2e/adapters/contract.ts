import { HttpAgent } from "@ag-ui/client";
import { defineTool } from "@surfacekit/client";
import { checkServer } from "@surfacekit/conformance";
import { readStream } from "test-support/sse";
import { describe, expect, test } from "vitest";
import type { Host } from "./hosts.ts";
import { echo, JSON_TYPE, manifest, problemOf, visit } from "./peers.ts";
import { SECRET } from "./server.ts";

/** What must hold however the server is mounted. */
export function adapterContract(host: () => Host) {
  test.for([
    ["no content type", {}],
    ["application/json", JSON_TYPE],
  ] as const)("serves the bare flow to fetch alone, with %s", async ([, type]) => {
    const { send, scope } = visit(host());
    const post = (path: string, body: string) => send("POST", path, Buffer.from(body), type);
    const registered = await post("/tools", `\uFEFF${manifest("greet")}`);
    // Compression makes the header weak.
    const etag = registered.headers.get("etag")?.replace("W/", "");
    expect(await registered.json()).toEqual({ registered: ["greet"], etag });

    const response = await send("GET", "/events");
    expect(response.headers.get("content-type")).toBe("text/event-stream");
    expect(response.headers.get("content-encoding")).toBeNull();
    const stream = readStream(response);
    await stream.next("SURFACE_CONNECTED");

    const result = scope.callTool("greet", { name: "Zoë 世界" });
    const { toolCallId } = await stream.next("TOOL_CALL_START");
    expect((await stream.next()).delta).toBe('{"name":"Zoë 世界"}');
    const results = [{ id: "r", role: "tool", toolCallId, content: "こんにちは" }];
    const answered = await post("/results", JSON.stringify({ results }));
    expect(await answered.json()).toEqual({ unknown: [] });
    expect((await result).content).toBe("こんにちは");

    expect((await send("DELETE", "/tools")).status).toBe(204);
    await stream.ended;
    expect(await scope.listSurfaces()).toEqual([]);
  });

  test("gives each of the client's parallel calls its own result", async () => {
    const { connect, scope } = visit(host());
    await connect();
    // Together, the results are more than express.json() takes in one request.
    const texts = Array.from({ length: 20 }, (_, n) => `${n}`.padEnd(20_000, "é"));
    const results = await Promise.all(texts.map((text) => scope.callTool("echo", { text })));
    expect(results.map((result) => result.content)).toEqual(texts);
  });

  test("reloads tools while the stream stays open", async () => {
    const { connect, scope } = visit(host());
    const states: string[] = [];
    const surface = await connect({ onStatus: ({ state }) => states.push(state) });
    const added = defineTool({ name: "added", description: "New", execute: () => "new" });
    await surface.setTools([echo, added]);
    expect((await scope.callTool("added", {})).content).toBe("new");
    expect(states).toEqual(["connecting", "connected"]);
  });

  test("notices a reader that leaves", async () => {
    const { send, scope } = visit(host());
    const stream = readStream(await send("GET", "/events"));
    await stream.next("SURFACE_CONNECTED");
    expect(await scope.listSurfaces()).toMatchObject([{ connected: true }]);
    await stream.close();
    await expect.poll(() => scope.listSurfaces()).toMatchObject([{ connected: false }]);
  });

  test("answers a preflight from an allowed origin, and lets it read a refusal", async () => {
    const { send } = visit(host());
    const origin = { origin: "https://allowed.example" };
    const preflight = await send("OPTIONS", "/tools", undefined, origin);
    const refusal = await send("POST", "/tools", "{", { ...origin, ...JSON_TYPE });
    expect([preflight.status, refusal.status]).toEqual([204, 400]);
    for (const { headers } of [preflight, refusal]) {
      expect(headers.get("access-control-allow-origin")).toBe(origin.origin);
    }
  });

  test("takes a request from its own origin", async () => {
    const origin = new URL(host().url).origin;
    const response = await visit(host()).send("POST", "/tools", manifest("a"), { origin });
    expect(response.status).toBe(200);
  });

  test.for([
    ["malformed JSON", "{nope", {}, 400, "invalid_json"],
    ["a duplicate name", manifest("a", "a"), {}, 400, "invalid_manifest"],
    ["an invalid name", manifest(""), {}, 400, "invalid_manifest"],
    ["a body over its limit", manifest("a").padEnd(2 ** 20 + 1), {}, 413, "limit_exceeded"],
    ["deep nesting", "[".repeat(40_000) + "]".repeat(40_000), {}, 413, "limit_exceeded"],
    ["no credentials", manifest("a"), { authorization: "" }, 401, "unauthenticated"],
    ["another origin", manifest("a"), { origin: "https://x.example" }, 403, "origin_not_allowed"],
  ] as const)("refuses %s, and keeps the manifest", async ([, body, headers, status, code]) => {
    const { send } = visit(host());
    await send("POST", "/tools", manifest("kept"));
    const refusal = send("POST", "/tools", body, { ...JSON_TYPE, ...headers });
    expect(await problemOf(refusal)).toMatchObject({ status, code });
    expect(await (await send("GET", "/tools")).json()).toMatchObject({ registered: ["kept"] });
  });

  test("keeps a connection usable after refusing a body in its first bytes", async () => {
    const { send } = visit(host());
    for (let n = 0; n < 4; n++) {
      const refusal = send("POST", "/results", "[".repeat(2_000_000));
      expect(await problemOf(refusal)).toMatchObject({ status: 413 });
      expect(await (await send("GET", "/tools")).json()).toMatchObject({ registered: [] });
    }
  });

  test("refuses an unknown path and a wrong method", async () => {
    const { send } = visit(host());
    expect(await problemOf(send("GET", "/x/tools"))).toMatchObject({ code: "not_found" });
    expect(await problemOf(send("GET", ""))).toMatchObject({ code: "method_not_allowed" });
  });

  test("passes the conformance checker", { timeout: 120_000 }, async () => {
    const [{ headers }, other] = [visit(host()), visit(host())];
    const results = await checkServer({
      url: host().url,
      headers,
      otherHeaders: other.headers,
      hook: true,
      timeoutMs: 20_000,
    });
    expect(results.filter(({ status }) => status === "fail")).toEqual([]);
    expect(results.filter(({ status }) => status === "pass").length).toBeGreaterThan(20);
  });

  describe("runs", () => {
    test("cancels a run's pushed call when the requester leaves", async () => {
      const { connect, send } = visit(host());
      const started = Promise.withResolvers<AbortSignal>();
      const wait = defineTool({
        name: "wait",
        description: "Never answers",
        execute: (_, { signal }) => new Promise(() => started.resolve(signal)),
      });
      await connect({ tools: [wait] });
      const input = JSON.stringify({ threadId: "wait", runId: "r", messages: [] });
      const stream = readStream(await send("POST", "", input, JSON_TYPE));
      await stream.next("RUN_STARTED");
      const signal = await started.promise;
      await stream.close();
      await expect.poll(() => signal.aborted).toBe(true);
    });

    test("gives the stock HttpAgent the public part alone", async () => {
      let wire = "";
      const agent = new HttpAgent({
        url: host().url,
        threadId: "support",
        headers: visit(host()).headers,
        async fetch(url, init) {
          const response = await fetch(url, init);
          wire = await response.clone().text();
          return response;
        },
      });
      const { newMessages } = await agent.runAgent();
      expect(newMessages).toMatchObject([
        { toolCalls: [{ function: { name: "web_search" } }] },
        { role: "tool", content: "public" },
        { content: "All done" },
      ]);
      expect(wire).toContain("RUN_FINISHED");
      expect(wire).not.toContain(SECRET);
    });
  });
}
