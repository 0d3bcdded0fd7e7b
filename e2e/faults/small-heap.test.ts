import { once } from "node:events";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { startProcess } from "./rig.ts";

const MIB = 2 ** 20;
const RUN = '{"threadId":"t","runId":"r",';

async function smallServer() {
  const port = await startProcess("small-server.ts", [], ["--max-old-space-size=256"]).next();
  return `http://127.0.0.1:${port}/ag-ui`;
}

/** Sends `opening`, then `piece` over and over. The body never ends, so only a refusal ends this. */
async function sendWithoutEnd(url: string, opening: string, piece: string) {
  const outgoing = request(url, {
    method: "POST",
    agent: false,
    headers: { connection: "keep-alive" },
  });
  const block = piece.repeat(Math.ceil(65_536 / piece.length));
  let sent = 0;
  const pour = () => {
    while (sent < 64 * MIB && ((sent += block.length), outgoing.write(block)));
  };
  outgoing.on("drain", pour).write(opening);
  pour();
  const [response] = await once(outgoing, "response");
  outgoing.off("drain", pour);
  const problem = JSON.parse(await text(response));
  outgoing.on("error", () => {}).destroy();
  return problem;
}

const list = (count: number, item: (n: number) => string) =>
  Array.from({ length: count }, (_, n) => item(n)).join();

describe("under a 256 MB heap", { timeout: 120_000 }, () => {
  it.for([
    ["/tools", '{"tools":[', "manifestBytes"],
    ["/results", '{"results":[', "batchBytes"],
    ["", `${RUN}"messages":[`, "runInputBytes"],
  ])("POST %j refuses a long, deep or wide body while reading it", async (row) => {
    const [path, opening = "", bytes] = row;
    const url = await smallServer();
    const bodies = [
      [`${opening}"`, "x", bytes],
      [opening, " ", bytes],
      [opening, "[", "jsonDepth"],
      [opening, '{"a":', "jsonDepth"],
      [opening, "{},", path === "/tools" ? bytes : "jsonValues"],
    ] as const;

    const problems = await Promise.all(bodies.map(([a, b]) => sendWithoutEnd(url + path, a, b)));

    expect(problems).toMatchObject(
      bodies.map(([, , limit]) => ({ status: 413, detail: expect.stringContaining(limit!) })),
    );
    expect((await fetch(`${url}/tools`)).status).toBe(200);
  });

  const message = (n: number) => `{"id":"${n}","role":"user","content":"${"m".repeat(200)}"}`;
  const result = (n: number) => `{"id":"r","role":"tool","toolCallId":"${n}","content":""}`;
  const schema = (inner: string) => `"tools":[{"name":"a","parameters":${inner}}]}`;
  const chain = (open: string, close: string, n: number) => `${open.repeat(n)}7${close.repeat(n)}`;

  it.for<[string, string, number, () => string]>([
    ["empty results", "/results", 400, () => `{"results":[${list(524_000, () => "{}")}]}`],
    [
      "faulty results",
      "/results",
      400,
      () => `{"results":[${list(524_000, () => '{"toolCallId":0}')}]}`,
    ],
    ["results of no call", "/results", 200, () => `{"results":[${list(209_000, result)}]}`],
    [
      "one long result",
      "/results",
      200,
      () => `{"results":[${result(0).replace('""', `"€${"x".repeat(31 * MIB)}"`)}]}`,
    ],
    ["faulty messages", "", 400, () => `${RUN}"messages":[${list(524_000, () => "{}")}]}`],
    ["a long history", "", 200, () => `${RUN}"messages":[${list(124_000, message)}]}`],
    [
      "one long message",
      "",
      200,
      () => `${RUN}"messages":[${message(0).replace("mm", `€${"x".repeat(31 * MIB)}`)}]}`,
    ],
    [
      "a state of many objects",
      "",
      200,
      () => `${RUN}"messages":[],"state":[${list(524_000, (n) => `{"k${n}":0}`)}]}`,
    ],
    [
      "a state of many keys",
      "",
      200,
      () => `${RUN}"messages":[],"state":{${list(1_048_000, (n) => `"k${n}":0`)}}}`,
    ],
    [
      "an input of many keys",
      "",
      400,
      () => `${RUN}"messages":[],"x":null,${list(1_048_000, (n) => `"k${n}":0`)}}`,
    ],
    [
      "a wide, faulty schema",
      "",
      400,
      () => `${RUN}"messages":[],${schema(`{"anyOf":[${list(1_048_000, () => "7")}]}`)}`,
    ],
    [
      "a wide schema",
      "",
      200,
      () =>
        `${RUN}"messages":[],${schema(`{"properties":{${list(524_000, (n) => `"k${n}":{}`)}}}`)}`,
    ],
    [
      "a state of a million numbers",
      "",
      200,
      () => `${RUN}"messages":[],"state":[${list(1e6, String)}]}`,
    ],
    ["a deep, faulty schema", "/tools", 400, () => `{${schema(chain('{"items":', "}", 120))}`],
    ["deep, faulty choices", "/tools", 400, () => `{${schema(chain('{"items":[', "]}", 60))}`],
  ])("answers %s, just within the limits", async ([, path, status, body]) => {
    const url = await smallServer();
    const response = await fetch(url + path, { method: "POST", body: body() });
    const reply = await response.text();
    expect(response.status, reply.slice(0, 300)).toBe(status);
    expect(reply).not.toContain("RUN_ERROR");
    expect((await fetch(`${url}/tools`)).status).toBe(200);
  });
});
