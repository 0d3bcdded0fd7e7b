// The process that serves clients and calls their tools.
import assert from "node:assert/strict";
import type { Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { listen } from "test-support/listen";
import { load, type Served, type Setup } from "../contenders/contender.ts";
import { pool, sustain, until } from "../harness/load.ts";
import { median } from "../harness/rounds.ts";
import { type Arguments, argumentsOf } from "./work.ts";

export interface Load {
  ms: number;
  inFlight: number;
  bytes: number;
  clients: number;
}

const sockets = new Set<Socket>();
let served: Served;

export async function start(setup: Setup): Promise<string> {
  const { http, origin } = await listen();
  http.on("connection", (socket) => {
    sockets.add(socket);
    socket.on("close", forget);
  });
  served = await (await load(setup)).serve(http, setup);
  return origin;
}

function forget(this: Socket): void {
  sockets.delete(this);
}

export function ready(clients: number): Promise<void> {
  return until("every client is connected", async () => (await served.ready()) === clients);
}

/** Waits until only each client's own connection is left. */
export function idle(clients: number): Promise<void> {
  return until("idle connections have closed", () => sockets.size === clients);
}

async function call(client: number, args: Arguments): Promise<void> {
  const { sequence, text } = await served.call(client, args);
  if (sequence !== args.sequence || text.length !== args.text.length) {
    assert.fail("A call got the wrong result.");
  }
}

/** Returns the number of calls made. They go to the clients in rotation. */
export function drive({ ms, inFlight, bytes, clients }: Load): Promise<number> {
  const argsOf = argumentsOf(bytes);
  return sustain(ms, inFlight, (index) => call(index % clients, argsOf(index)));
}

/** The median microseconds of calls made one after another. */
export async function latency({ ms, bytes }: Load): Promise<number> {
  const argsOf = argumentsOf(bytes);
  const times: number[] = [];
  await sustain(ms, 1, async (index) => {
    const began = performance.now();
    await call(0, argsOf(index));
    times.push(performance.now() - began);
  });
  return median(times) * 1000;
}

/** Cuts every connection, and returns the milliseconds until all clients are back. */
export async function cutAll(clients: number): Promise<number> {
  const began = performance.now();
  for (const socket of sockets) socket.destroy();
  await until("the cut is noticed", async () => (await served.ready()) < clients);
  await ready(clients);
  return performance.now() - began;
}

/** Makes each call up to `attempts` times, and returns how many never got their result. */
export async function countLost(calls: number, attempts: number): Promise<number> {
  const argsOf = argumentsOf(200);
  let lost = 0;
  await pool(calls, 64, async (index) => {
    // Paced, so that the fastest contender meets as many cuts as the others.
    await setTimeout(Math.random() * 40);
    for (let attempt = 1; attempt <= attempts; attempt++) {
      try {
        return await call(0, argsOf(index));
      } catch {
        if (attempt === attempts) lost++;
      }
    }
  });
  return lost;
}
