import { cuttingProxy } from "test-support/proxy";
import { MCP, SOCKET_IO, startClient, startServer, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { type Effort, scaled } from "./measure.ts";

export interface CutRow {
  readonly label: string;
  readonly calls: number;
  readonly lost: number;
  readonly twice: number;
}

const CUT_EVERY_MS = 200;
/** A peer's caller learns of a lost result only by waiting this long. */
const PEER = { recovery: true, timeoutMs: 500 };

const CASES: readonly [label: string, setup: Setup, attempts: number][] = [
  ["Surfacekit, defaults", SURFACEKIT, 1],
  ["Socket.IO, with state recovery", { ...SOCKET_IO, ...PEER }, 1],
  ["Socket.IO, the caller retrying", { ...SOCKET_IO, ...PEER }, 10],
  ["MCP SDK, with an event store", { ...MCP, ...PEER }, 1],
  ["MCP SDK, the caller retrying", { ...MCP, ...PEER }, 10],
];

/** What becomes of calls while a proxy keeps cutting every connection. */
export async function cuts(effort: Effort): Promise<CutRow[]> {
  const calls = scaled(10_000, effort);
  const rows: CutRow[] = [];
  for (const [label, setup, attempts] of CASES) {
    await using owner = new AsyncDisposableStack();
    const { server, origin } = await startServer(owner, setup);
    const proxy = await cuttingProxy(Number(new URL(origin).port));
    owner.defer(proxy.close);
    const client = startClient(owner);
    await client.connect(proxy.origin, setup, { clients: 1, tools: 20, counted: true });
    await server.ready(1);
    owner.adopt(setInterval(proxy.cut, CUT_EVERY_MS), clearInterval);
    const lost = await server.countLost(calls, attempts);
    rows.push({ label, calls, lost, twice: await client.runTwice() });
  }
  return rows;
}
