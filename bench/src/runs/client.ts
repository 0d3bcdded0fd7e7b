// The process that asks for runs and reads them.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { HttpAgent } from "@ag-ui/client";
import type { Message } from "@ag-ui/core";
import { createSurface, runAgent } from "@surfacekit/client";
import { sustain } from "../harness/load.ts";
import { MARKER, type Script } from "./script.ts";

const ENDING = /RUN_FINISHED|\[DONE\]/;
const question = (id: string): Message => ({ id, role: "user", content: "And then?" });

let thread = { threadId: "", messages: [question("first")] };

/** Reads the bytes and does little else, so that the server sets the pace. */
async function post(url: string, script: Script, secret: boolean): Promise<void> {
  const threadId = thread.threadId || randomUUID();
  const input = { ...thread, threadId, runId: randomUUID(), tools: [], context: [], state: {} };
  const sent = request(url, { method: "POST", headers: { "content-type": "application/json" } });
  const [response] = await once(
    sent.end(JSON.stringify({ ...input, forwardedProps: script })),
    "response",
  );
  let tail = "";
  response.on("data", (chunk: Buffer) => {
    if (secret) assert(!chunk.includes(MARKER), "A private call crossed the wire.");
    tail = tail.slice(-500) + chunk.toString("latin1", Math.max(0, chunk.length - 500));
  });
  await once(response, "end");
  assert.match(tail, ENDING);
}

async function msPerRun(ms: number, run: () => Promise<unknown>): Promise<number> {
  const began = performance.now();
  const runs = await sustain(ms, 1, run);
  return (performance.now() - began) / runs;
}

/** With `secret`, it fails if anything private arrives. */
export function timeRuns(url: string, script: Script, ms: number, secret = true): Promise<number> {
  return msPerRun(ms, () => post(url, script, secret));
}

/** Holds a run that leaves this many messages, each after a private call. Later runs continue it. */
export async function beginThread(url: string, length: number): Promise<void> {
  const forwardedProps: Script = { bursts: length - 2, deltas: 20 };
  const { messages } = thread;
  const first = await runAgent(createSurface({ url }), { messages, forwardedProps });
  thread = { threadId: first.threadId, messages: [...first.messages, question("next")] };
  assert.equal(thread.messages.length, length);
}

/** Runs that end in a list of messages, as an application needs them. */
export function timeClient(
  url: string,
  script: Script,
  ms: number,
  stock: boolean,
): Promise<number> {
  const { messages } = thread;
  const surface = createSurface({ url });
  return msPerRun(ms, async () => {
    const agent = stock ? new HttpAgent({ url, initialMessages: messages }) : undefined;
    const ended = agent
      ? await agent.runAgent({ forwardedProps: script }).then(() => agent)
      : await runAgent(surface, { messages, forwardedProps: script });
    assert.equal(ended.messages.length, messages.length + script.bursts);
  });
}
