// Pushed calls on inputs other than the usual ones.
import { NAMES, SOCKET_IO, startClient, startRig, startServer, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { cpuPer, medians, type Trial } from "../harness/rounds.ts";
import { duel } from "./calls.ts";
import { grouped, type Measure, type Row, scaled } from "./measure.ts";

const peer = NAMES["socket-io"];

const PAYLOADS = [
  { name: "100 bytes", bytes: 100, inFlight: 64 },
  { name: "4 KiB", bytes: 4 * 2 ** 10, inFlight: 64 },
  { name: "400 KiB", bytes: 400 * 2 ** 10, inFlight: 4 },
  { name: "4 MiB", bytes: 4 * 2 ** 20, inFlight: 4 },
];

export const payloads: Measure = async (effort) => {
  const rows: Row[] = [];
  for (const { name, ...load } of PAYLOADS) {
    const label = `CPU per call with ${name} each way`;
    rows.push(await duel(effort, { label, peer: SOCKET_IO, load }));
  }
  return rows;
};

export const manifests: Measure = async (effort, owner) => {
  const rows: Row[] = [];
  for (const tools of [5, 500]) {
    const label = `CPU per call among ${tools} tools`;
    rows.push(await duel(effort, { label, peer: SOCKET_IO, tools }));

    const fleet = { clients: scaled(tools > 5 ? 20 : 400, effort), tools, distinct: true };
    const trial = async (setup: Setup): Promise<Trial> => {
      const { server, origin } = await startServer(owner, setup);
      const client = startClient(owner);
      const connect = (): Promise<number> =>
        client.connect(origin, setup, fleet).then(() => fleet.clients * 1000);
      return () => cpuPer([server, client], connect);
    };
    const trials = { ours: await trial(SURFACEKIT), theirs: await trial(SOCKET_IO) };
    const figures = await medians(effort.rounds, trials);
    rows.push({ label: `CPU to connect with ${tools} tools`, unit: "ms", peer, ...figures });
  }
  return rows;
};

export const reconnects: Measure = async (effort) => {
  const rows: Row[] = [];
  for (const size of [1000, 10_000]) {
    const fleet = { clients: scaled(size, effort), tools: 20 };
    const seconds = async (setup: Setup): Promise<number> => {
      await using owner = new AsyncDisposableStack();
      const { server } = await startRig(owner, setup, fleet);
      const cut = (): Promise<number> => server.cutAll(fleet.clients);
      return (await medians(Math.min(3, effort.rounds), { cut })).cut / 1000;
    };
    const label = `${grouped(fleet.clients)} surfaces cut at once, until all are back`;
    const ours = await seconds(SURFACEKIT);
    rows.push({ label, unit: "s", ours, peer, theirs: await seconds(SOCKET_IO) });
  }
  return rows;
};
