import { EventType } from "@ag-ui/core";
import { runAgent } from "@surfacekit/client";
import * as fc from "fast-check";
import { failure } from "test-support/failure";
import { readStream } from "test-support/sse";
import { expect, it } from "vitest";
import { probesOf, ROUTES, send } from "./requests.ts";
import { startServer, startSurface, tool } from "./rig.ts";

const THREAD = "t";

/** Looks something up in private for Alice, and otherwise calls `post`. For the other it repeats its input. */
async function* agent(input: any, { principal }: any): AsyncIterable<any> {
  const { threadId, runId, messages } = input;
  const last = messages.at(-1);
  yield { type: EventType.RUN_STARTED, threadId, runId };
  const repeating = last?.content === "repeat" || principal === "alic";
  if (last?.role === "user" && last.content !== "repeat") {
    const toolCallId = "c";
    const lookingUp = principal === "alice" && last?.content === "look up";
    const toolCallName = lookingUp ? "lookup" : "client_post";
    yield { type: EventType.TOOL_CALL_START, toolCallId, toolCallName };
    yield { type: EventType.TOOL_CALL_END, toolCallId };
    const result = { messageId: "m", toolCallId, content: "secret record" };
    if (lookingUp) yield { type: EventType.TOOL_CALL_RESULT, ...result };
  }
  if (repeating || principal === "alice") {
    const delta = repeating ? JSON.stringify(input).slice(0, 5000) : "Found it.";
    yield { type: EventType.TEXT_MESSAGE_CHUNK, messageId: crypto.randomUUID(), delta };
  }
  yield { type: EventType.RUN_FINISHED, threadId, runId };
}

const authenticate = ({ headers }: Request) => headers.get("user");
const say = (content: string) => ({ id: content, role: "user" as const, content });

it("lets no request of one principal read or change anything of another's", async () => {
  const { server, url, events } = await startServer({ authenticate, agent });
  const headers = { user: "alice" };
  const { promise, resolve: finish } = Promise.withResolvers<string>();
  const started: string[] = [];
  const post = tool("post", (_, { toolCallId }) => (started.push(toolCallId), promise));
  const surface = await startSurface({ url, id: "a", headers, tools: [post, tool("secretTool")] });
  const { messages } = await runAgent(surface, { threadId: THREAD, messages: [say("look up")] });
  const alice = server.for("alice");
  const pending = alice.callTool("post", { text: "secret argument" }, { timeoutMs: 300_000 });
  await expect.poll(() => started.length).toBe(1);
  const watcher = readStream(await fetch(`${url}/events?watch=true`, { headers }));
  const { etag } = await watcher.next("SURFACE_CONNECTED");
  const { instance } = events.find((event) => event.type === "surface.connected")!;
  const before = await alice.listSurfaces();
  events.length = 0;

  // The other principal knows every id of hers, and its name is a part of her name.
  const known = [started[0]!, instance!, etag, THREAD, "post", "alice", "ea"];
  const other = { user: "alic" };
  const answer = { id: "r", role: "tool", toolCallId: started[0], content: "forged" };
  const aimed = (method: string, path: string, body: object) =>
    ["a", "ea"].map((id) => {
      const query = `surface=${id}&instance=${instance}`;
      return [{ method, path, query, headers: {}, body: JSON.stringify(body) }] as [any];
    });
  const examples = [
    ...aimed("POST", "/results", { results: [answer] }),
    ...aimed("POST", "", { threadId: THREAD, runId: "r", messages: [say("look up")] }),
    ...aimed("POST", "", { threadId: THREAD, runId: "r", messages: [...messages, say("repeat")] }),
    ...ROUTES.flatMap((route) => aimed(...(route.split(" ") as [string, string]), { tools: [] })),
  ];
  const probes = fc.oneof(...ROUTES.map((route) => probesOf(route, known)));
  const property = fc.asyncProperty(probes, async (probe) => {
    expect((await send(url, probe, other)).text).not.toContain("secret");
  });
  await fc.assert(property, { seed: 4, numRuns: 800, examples });
  await server.for("alic").disconnect("a");
  await server.for("alic").forgetThread(THREAD);

  expect(events.filter((event) => event.principal === "alice")).toEqual([]);
  expect(await alice.listSurfaces()).toEqual(before);
  expect(watcher.events).toHaveLength(1);
  expect(started).toHaveLength(1);
  finish("genuine");
  expect((await pending).content).toBe("genuine");
  const next = await runAgent(surface, {
    threadId: THREAD,
    messages: [...messages, say("repeat")],
  });
  expect(next.messages.at(-1)?.content).toContain("secret record");
}, 300_000);

it("refuses a principal at its limits, and serves another as before", async () => {
  const limits = { surfaces: 1, watchers: 1, pendingCalls: 1, runs: 1 };
  const { server, url } = await startServer({
    authenticate,
    limits,
    async *agent({ threadId, runId }, { signal }) {
      yield { type: EventType.RUN_STARTED, threadId, runId };
      await new Promise((resolve) => signal.addEventListener("abort", resolve));
    },
  });
  const held: Response[] = [];
  const twice = async (user: string, path: (n: number) => string, body?: object) => {
    const init = { headers: { user }, ...(body && { method: "POST", body: JSON.stringify(body) }) };
    for (const n of [1, 2]) held.push(await fetch(url + path(n), init));
    return held.slice(-2).map(({ status }) => status);
  };

  for (const user of ["first", "second"]) {
    const tools = [{ name: "a", description: "" }];
    expect(await twice(user, (n) => `/tools?surface=${n}`, { tools })).toEqual([200, 429]);
    expect(await twice(user, () => "/events?watch=true")).toEqual([200, 429]);
    expect(await twice(user, () => "", { threadId: "t", runId: "r", messages: [] })).toEqual([
      200, 429,
    ]);
    void failure(server.for(user).callTool("a"));
    expect((await failure(server.for(user).callTool("a"))).code).toBe("limit_exceeded");
  }
});

it("runs a call in the tab whose run made it, when two tabs offer the tool", async () => {
  const { url } = await startServer({ agent });
  const ran: string[] = [];
  const tab = (id: string) => startSurface({ url, id, tools: [tool("post", () => ran.push(id))] });
  const first = await tab("first");
  await tab("second");

  await runAgent(first, { messages: [say("post")] });
  const body = JSON.stringify({ threadId: THREAD, runId: "r", messages: [say("post")] });
  await (await fetch(`${url}?surface=first`, { method: "POST", body })).text();

  expect(ran).toEqual(["first", "first"]);
});
