import { cpuPerCall, MCP, NAMES, SOCKET_IO, startRig, SURFACEKIT } from "../calls/rig.ts";
import type { Load } from "../calls/server.ts";
import type { Setup } from "../contenders/contender.ts";
import { medians, type Trial } from "../harness/rounds.ts";
import { type Effort, grouped, type Measure, type Row, scaled } from "./measure.ts";

export function usualLoad({ ms }: Effort): Load {
  return { ms, inFlight: 64, bytes: 200, clients: 1 };
}

export interface Duel {
  readonly label: string;
  readonly peer: Setup;
  readonly load?: Partial<Load>;
  readonly tools?: number;
}

/** CPU per call, for Surfacekit and one peer under the same load. */
export async function duel(effort: Effort, duel: Duel): Promise<Row> {
  await using owner = new AsyncDisposableStack();
  const load = { ...usualLoad(effort), ...duel.load };
  const fleet = { clients: load.clients, tools: duel.tools ?? 20 };
  const figures = await medians(effort.rounds, {
    ours: cpuPerCall(await startRig(owner, SURFACEKIT, fleet), load),
    theirs: cpuPerCall(await startRig(owner, duel.peer, fleet), load),
  });
  return { label: duel.label, unit: "µs", peer: NAMES[duel.peer.contender], ...figures };
}

export const calls: Measure = async (effort) => [
  await duel(effort, { label: "CPU per call, Node handler", peer: SOCKET_IO }),
];

export const latency: Measure = async (effort, owner) => {
  const trial = async (setup: Setup): Promise<Trial> => {
    const { server } = await startRig(owner, setup);
    return () => server.latency(usualLoad(effort));
  };
  const { ours, mcp, socketIo } = await medians(effort.rounds, {
    ours: await trial(SURFACEKIT),
    mcp: await trial(MCP),
    socketIo: await trial(SOCKET_IO),
  });
  const row = { label: "Latency of a single call, p50", unit: "µs", ours };
  return [
    { ...row, peer: NAMES.mcp, theirs: mcp },
    { ...row, peer: NAMES["socket-io"], theirs: socketIo },
  ];
};

export const spread: Measure = async (effort) => {
  const load = { clients: scaled(1000, effort) };
  const label = `CPU per call over ${grouped(load.clients)} surfaces`;
  return [
    await duel(effort, { label, peer: MCP, load }),
    await duel(effort, { label, peer: SOCKET_IO, load }),
  ];
};
