import { memoryStore } from "@surfacekit/server";
import { freePort, listen } from "test-support/listen";
import { readStream } from "test-support/sse";
import { expect, onTestFinished, test, vi } from "vitest";
import { startServer } from "../test/server.ts";
import { tamper } from "../test/tamper.ts";
import { checkServer, type RuleResult } from "./index.ts";
import { RULES } from "./rules/all.ts";

const SLOW = 120_000;
const WAIT_OUT_GRACE = RULES.filter((r) => "needs" in r && r.needs?.includes("graceMs"));
const numbers = (list: readonly { rule: string }[]) => list.map(({ rule }) => rule);
const having = (results: RuleResult[], status: string) =>
  results.filter((r) => r.status === status);

test(
  "the real server passes, and a real surface of the same principal notices nothing",
  async () => {
    const { server, target } = await startServer();
    const { url, headers } = target;
    const tools = [{ name: "real", description: "A real tool" }];
    await fetch(`${url}/tools`, { method: "POST", headers, body: JSON.stringify({ tools }) });
    const real = readStream(await fetch(`${url}/events`, { headers }));

    const told: RuleResult[] = [];
    const results = await checkServer({ ...target, onResult: (result) => told.push(result) });
    expect(having(results, "fail")).toEqual([]);
    const unchecked = RULES.filter(
      (rule) => "uncheckable" in rule || WAIT_OUT_GRACE.includes(rule),
    );
    expect(numbers(having(results, "not checked"))).toEqual(numbers(unchecked));
    expect(numbers(told)).toEqual(numbers(RULES));

    expect(await server.for("tester").listSurfaces()).toEqual([
      { id: "default", connected: true, tools },
    ]);
    expect(await server.for("other").listSurfaces()).toEqual([]);
    expect(real.events.map(({ type }) => type)).toEqual(["SURFACE_CONNECTED"]);
  },
  SLOW,
);

test(
  "the real server passes the checks that wait out its grace period",
  async () => {
    const graceMs = 4000;
    const { target } = await startServer({ timing: { graceMs } });
    const results = await checkServer({ ...target, graceMs, only: numbers(WAIT_OUT_GRACE) });
    expect(results.map(({ status, detail }) => detail ?? status)).toEqual(
      WAIT_OUT_GRACE.map(() => "pass"),
    );
  },
  SLOW,
);

test(
  "without the hook, the server's own agent is never run",
  async () => {
    const agent = vi.fn();
    const { target } = await startServer({ agent });
    const results = await checkServer({ ...target, hook: false });
    expect(having(results, "fail")).toEqual([]);
    expect(results.find(({ rule }) => rule === "5.1")).toMatchObject({
      status: "not checked",
      detail: "It needs the test agent (--hook).",
    });
    expect(agent).not.toHaveBeenCalled();
  },
  SLOW,
);

test("the private history of a check is forgotten", async () => {
  const store = memoryStore();
  const forget = vi.spyOn(store.history, "forget");
  const { target } = await startServer({ store });
  let threadId;
  const fetch = tamper({
    request({ body }) {
      if (body.includes('"do":"emit"')) threadId = JSON.parse(body).threadId;
    },
  });
  await checkServer({ ...target, fetch, only: ["9.8"] });
  expect(forget).toHaveBeenCalledWith({ principal: "tester", threadId });
});

test("an aborted check leaves nothing behind", async () => {
  const { server, target } = await startServer({ timing: { heartbeatMs: 60_000 } });
  const stop = new AbortController();
  const checking = checkServer({ ...target, hook: false, only: ["3.4"], signal: stop.signal });
  await expect.poll(() => server.for("tester").listSurfaces()).toHaveLength(1);
  stop.abort(new Error("Enough."));
  await expect(checking).rejects.toThrow("Enough.");
  expect(await server.for("tester").listSurfaces()).toEqual([]);
});

test("nothing is written to a server that would take the checker for its real surface", async () => {
  const { server, target } = await startServer();
  const { url, headers } = target;
  const tools = [{ name: "real", description: "A real tool" }];
  await fetch(`${url}/tools`, { method: "POST", headers, body: JSON.stringify({ tools }) });
  const ignoresIds = tamper({ request: ({ query }) => query.delete("surface") });
  await expect(checkServer({ ...target, fetch: ignoresIds })).rejects.toThrow(/disturb a real/);
  expect(await server.for("tester").listTools()).toEqual(tools);
});

test("credentials do not follow a redirect", async () => {
  const visit = vi.fn();
  const elsewhere = await listen(visit);
  const front = await listen((_req, res) =>
    res.writeHead(307, { location: elsewhere.origin }).end(),
  );
  onTestFinished(elsewhere.close);
  onTestFinished(front.close);
  const checking = checkServer({ url: front.origin, headers: { "x-api-key": "secret" } });
  await expect(checking).rejects.toThrow(/got 307/);
  expect(visit).not.toHaveBeenCalled();
});

test("a server that cannot be checked is an error that names the cause", async () => {
  const { target } = await startServer({ agent: undefined });
  const nobody = `http://127.0.0.1:${await freePort()}`;
  await expect(checkServer({ url: nobody })).rejects.toThrow(/ECONNREFUSED/);
  await expect(checkServer({ url: target.url })).rejects.toThrow(/got 401/);
  await expect(checkServer({ ...target, url: `${target.url}/x` })).rejects.toThrow(/got 404/);
  await expect(checkServer(target)).rejects.toThrow(/no_agent/);
});

test.for([
  [{ url: "localhost:3000" }, /is not a URL/],
  [{ only: ["2.99"] }, /no rule or section 2.99/],
  [{ graceMs: Number.NaN }, /grace period must be a number/],
] as const)("the option %j is refused", async ([options, message]) => {
  const { target } = await startServer();
  await expect(checkServer({ ...target, ...options })).rejects.toThrow(message);
});

test("the hook leaves real tools, surfaces and threads alone", async () => {
  const { server, target } = await startServer();
  const { url, headers } = target;
  await fetch(`${url}/tools?surface=real`, { method: "POST", headers, body: '{"tools":[]}' });
  for (const conformance of [
    { do: "call", name: "real", args: {} },
    { do: "disconnect", surfaceId: "real" },
    { do: "forget", threadIds: ["real"] },
  ]) {
    const input = { threadId: "t", runId: "r", messages: [], forwardedProps: { conformance } };
    const run = readStream(
      await fetch(url, { method: "POST", headers, body: JSON.stringify(input) }),
    );
    await run.next("RUN_ERROR");
  }
  expect(await server.for("tester").listSurfaces()).toHaveLength(1);
});
