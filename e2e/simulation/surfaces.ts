import { createSurface, defineTool, type Surface } from "@surfacekit/client";
import type { Dice } from "./dice.ts";
import { type Entry, type Ledger, resultOf } from "./ledger.ts";
import { LONG_DELAY_MS, type Network } from "./network.ts";

export const SURFACE_IDS = ["slack", "cli"];

interface Process {
  readonly surface: Surface;
  /** A tool that only its latest manifest has. */
  newestTool: string;
  acknowledgedAt: number;
  /** A first request of an earlier process may still be on its way, and look like a newcomer's. */
  readonly contested: boolean;
}

/** The surfaces' processes, and what can happen to them. */
export class Surfaces {
  /** The newest process of each id. */
  readonly current = new Map<string, Process>();
  readonly #all: Process[] = [];
  readonly #dice: Dice;
  readonly #network: Network;
  readonly #work;
  #reloads = 0;

  constructor(dice: Dice, network: Network, ledger: Ledger) {
    this.#dice = dice;
    this.#network = network;
    this.#work = defineTool({
      name: "work",
      description: "Does what the ledger says",
      execute: (args: any, { signal }) => perform(ledger.entries[args.n]!, signal),
    });
  }

  /** Starts a process, which takes the id over from any that has it. */
  start(id: string) {
    const recently = Date.now() - 2 * LONG_DELAY_MS;
    const contested = this.#all.some((p) => p.surface.id === id && p.acknowledgedAt > recently);
    const surface: Surface = createSurface({
      url: "http://127.0.0.1/ag-ui",
      id,
      tools: [this.#work],
      fetch: (url, init) => this.#network.fetch(surface, url, init),
    });
    const process = { surface, newestTool: "work", acknowledgedAt: Infinity, contested };
    const settled = () => (process.acknowledgedAt = Date.now());
    surface.connect().then(settled, settled);
    this.current.set(id, process);
    this.#all.push(process);
  }

  /** A rolling deploy: the successor starts, and the old process is told to stop, or is not. */
  async roll() {
    const { surface } = this.#pick();
    this.start(surface.id);
    if (this.#dice.chance(0.5)) await surface.close({ drainMs: this.#dice.duration(5000) });
  }

  /** A process dies in whatever it is doing, and is started again. */
  async kill() {
    const { surface } = this.#pick();
    this.#network.unplug(surface);
    this.start(surface.id);
    await surface.close();
  }

  async reload() {
    const process = this.#pick();
    const name = (process.newestTool = `reload${++this.#reloads}`);
    await process.surface.setTools([this.#work, { ...this.#work, name }]).catch(() => {});
  }

  /** Starts a process again if it has stopped for a reason that the rules allow. */
  supervise(id: string, storesLost: number) {
    const { surface, contested } = this.current.get(id)!;
    const code = surface.status.error?.code;
    const excuses = ["revoked"];
    if (contested) excuses.push("replaced");
    // To a process that has yet to connect, two restarts in a row look like two stores.
    if (storesLost > 1) excuses.push("store_not_shared");
    if (surface.status.state === "closed" && excuses.includes(code!)) this.start(id);
  }

  close() {
    return Promise.all(this.#all.map(({ surface }) => surface.close()));
  }

  #pick() {
    return this.current.get(this.#dice.pick(SURFACE_IDS))!;
  }
}

function perform(entry: Entry, signal: AbortSignal) {
  entry.starts++;
  entry.running++;
  return new Promise<string>((resolve, reject) => {
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", finish);
      entry.running--;
      if (entry.throws) reject(new Error(resultOf(entry.n)));
      else resolve(signal.aborted ? "aborted" : resultOf(entry.n));
    };
    const timer = entry.workMs === undefined ? undefined : setTimeout(finish, entry.workMs);
    signal.addEventListener("abort", finish);
  });
}
