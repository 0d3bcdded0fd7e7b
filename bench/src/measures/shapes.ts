// Pushed calls on inputs other than the usual ones.
import { NAMES, SOCKET_IO, startClient, startRig, startServer, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { cpuPer, medians, type Trial } from "../harness/rounds.ts";
import { duel } from "./calls.ts";
import { bySize, grouped, type Measure, scaled } from "./measure.ts";

const peer = NAMES["socket-io"];

const PAYLOADS = [
  { name: "100 bytes", bytes: 100, inFlight: 64 },
  { name: "4 KiB", bytes: 4 * 2 ** 10, inFlight: 64 },
  { name: "400 KiB", bytes: 400 * 2 ** 10, inFlight: 4 },
  { name: "4 MiB", bytes: 4 * 2 ** 20, inFlight: 4 },
];

export const payloads: Measure = (effort) =>
  bySize(PAYLOADS, ({ name, ...load }) =>
    duel(effort, { label: `CPU per call with ${name} each way`, peer: SOCKET_IO, load }),
  );

export const manifests: Measure = (effort, owner) =>
  bySize([5, 500], async (tools) => {
    const label = `CPU per call among ${tools} tools`;
    const calling = await duel(effort, { label, peer: SOCKET_IO, tools });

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
    return [calling, { label: `CPU to connect with ${tools} tools`, unit: "ms", peer, ...figures }];
  });

export const reconnects: Measure = (effort) =>
  bySize([1000, 10_000], async (size) => {
    const fleet = { clients: scaled(size, effort), tools: 20 };
    const seconds = async (setup: Setup): Promise<number> => {
      await using owner = new AsyncDisposableStack();
      const { server } = await startRig(owner, setup, fleet);
      const cut = (): Promise<number> => server.cutAll(fleet.clients);
      return (await medians(Math.min(3, effort.rounds), { cut })).cut / 1000;
    };
    const label = `${grouped(fleet.clients)} surfaces cut at once, until all are back`;
    const ours = await seconds(SURFACEKIT);
    return { label, unit: "s", ours, peer, theirs: await seconds(SOCKET_IO) };
  });
