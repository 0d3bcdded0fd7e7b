import type { Fleet } from "../calls/client.ts";
import { NAMES, SOCKET_IO, startRig, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { grouped, type Measure, type Row, scaled } from "./measure.ts";

/** Clients that come first, so that compiled code and caches are not counted. */
const WARM = 200;

async function kibPerClient(setup: Setup, fleet: Fleet): Promise<number> {
  await using owner = new AsyncDisposableStack();
  const { server, client, origin } = await startRig(owner, setup, { ...fleet, clients: WARM });
  await server.idle(WARM);
  const before = await server.heap();
  await client.connect(origin, setup, fleet);
  await server.ready(WARM + fleet.clients);
  await server.idle(WARM + fleet.clients);
  return ((await server.heap()) - before) / fleet.clients / 1024;
}

async function row(label: string, fleet: Fleet): Promise<Row> {
  const ours = await kibPerClient(SURFACEKIT, fleet);
  const theirs = await kibPerClient(SOCKET_IO, fleet);
  return { label, unit: "KiB", ours, peer: NAMES["socket-io"], theirs };
}

export const heap: Measure = async (effort) => {
  const clients = scaled(10_000, effort);
  const label = `Server heap per idle surface, ${grouped(clients)} with 20 tools`;
  return [await row(label, { clients, tools: 20 })];
};

export const distinctHeap: Measure = async (effort) => {
  const fleet = { clients: scaled(10_000, effort), tools: 20, distinct: true };
  return [await row("Server heap per idle surface, no two manifests equal", fleet)];
};
