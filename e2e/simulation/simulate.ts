import { vi } from "vitest";
import { createDice, type Dice, sleep } from "./dice.ts";
import { type Entry, Ledger } from "./ledger.ts";
import { Network } from "./network.ts";
import type { Mishap, Scenario } from "./scenarios.ts";
import { Servers } from "./servers.ts";
import { SURFACE_IDS, Surfaces } from "./surfaces.ts";

const STEPS = 14;
/** Past every timeout and grace period. What has not happened by then never will. */
const FOREVER_MS = 1_500_000;

/** Runs one schedule on a fake clock. Returns the rules that it broke, and its calls. */
export async function simulate(scenario: Scenario, seed: number) {
  const dice = createDice(seed);
  const { random } = Math;
  // The client's backoff draws from it.
  Math.random = dice.random;
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  try {
    const world = new World(scenario, dice);
    return { violations: await world.run(), calls: world.ledger.entries };
  } finally {
    vi.useRealTimers();
    Math.random = random;
  }
}

class World {
  readonly ledger = new Ledger();
  readonly #scenario: Scenario;
  readonly #dice: Dice;
  readonly #network: Network;
  readonly #servers: Servers;
  readonly #surfaces: Surfaces;
  readonly #violations: string[] = [];
  #underWay = 0;

  constructor(scenario: Scenario, dice: Dice) {
    this.#scenario = scenario;
    this.#dice = dice;
    this.#network = new Network(dice);
    this.#servers = new Servers(scenario, dice, this.#network);
    this.#surfaces = new Surfaces(dice, this.#network, this.ledger);
  }

  async run() {
    for (const id of SURFACE_IDS) this.#surfaces.start(id);
    await this.#expect("never connected", () => this.#allConnected());
    await this.#storm();
    await this.#recover();
    await this.#shutDown();
    const errors = this.#servers.errors.map((error) => `server error: ${String(error)}`);
    const { lossless = false } = this.#scenario;
    return [...this.ledger.violations(lossless), ...this.#violations, ...errors];
  }

  async #storm() {
    const dice = this.#dice;
    if (dice.chance(0.5)) await vi.advanceTimersByTimeAsync(31_000);
    this.#network.faultRate = dice.pick([0.01, 0.05, 0.15]);
    const longestPause = dice.pick([100, 3000, 40_000]);
    for (let step = 0; step < STEPS; step++) {
      if (dice.chance(0.5)) for (let n = dice.below(3); n >= 0; n--) this.#callAtRandom();
      else this.#track(this.#inflict(dice.pick(this.#scenario.mishaps)));
      await vi.advanceTimersByTimeAsync(dice.duration(longestPause));
    }
    this.#network.faultRate = 0;
    this.#servers.heal();
  }

  /** Once the faults stop, everything settles and the newest process of each id serves calls. */
  async #recover() {
    const { entries } = this.ledger;
    await this.#expect("never settled", () => this.#underWay === 0);
    await this.#expect("handler never aborted", () => entries.every((e) => e.running === 0));
    for (const id of SURFACE_IDS) await this.#probe(id);
  }

  /** What the storm left on the wires can still fail a call, honestly, but not for long. */
  async #probe(surfaceId: string) {
    const process = () => this.#surfaces.current.get(surfaceId)!;
    for (let tries = 0; tries < 8; tries++) {
      this.#surfaces.supervise(surfaceId, this.#servers.storesLost);
      const entry = this.ledger.open(0);
      this.#track(this.#call(entry, { surfaceId }, process().newestTool));
      await this.#expect("never settled", () => entry.outcome !== undefined);
      if (!(entry.outcome instanceof Error)) return;
      await vi.advanceTimersByTimeAsync(10_000);
    }
    const { state, error } = process().surface.status;
    this.#violations.push(`never recovered: ${surfaceId} is ${state}, ${error?.message}`);
  }

  /** With the surfaces gone, the servers must empty themselves before anybody closes them. */
  async #shutDown() {
    this.#track(this.#surfaces.close());
    await this.#expect("timers left", () => vi.getTimerCount() === 0);
    // With no timer left, only the passing of time can still expire anything.
    vi.setSystemTime(Date.now() + FOREVER_MS);
    const left = await this.#servers.leftovers(SURFACE_IDS);
    if (left.length > 0) this.#violations.push(`state left: ${JSON.stringify(left)}`);
    this.#track(this.#servers.close());
    await this.#expect("never closed", () => this.#underWay === 0 && vi.getTimerCount() === 0);
  }

  async #inflict(mishap: Mishap) {
    if (mishap === "cut") this.#network.cut();
    else if (mishap === "deploy" || mishap === "crash") await this.#servers[mishap]();
    else if (mishap !== "revoke") await this.#surfaces[mishap]();
    else {
      const revocation = this.#servers.any().disconnect(this.#dice.pick(SURFACE_IDS));
      await revocation.catch((error) => {
        if (error.code !== "store_unavailable") throw error;
      });
    }
  }

  #callAtRandom() {
    const dice = this.#dice;
    const impatient = dice.chance(0.3);
    const endless = impatient && dice.chance(0.5);
    const entry = this.ledger.open(endless ? undefined : dice.duration(20_000), dice.chance(0.1));
    entry.impatient = impatient;
    const surfaceId = dice.pick([undefined, ...SURFACE_IDS]);
    const patienceMs = dice.duration(20_000);
    if (!impatient) return this.#track(this.#call(entry, { surfaceId }));
    if (dice.chance(0.5))
      return this.#track(this.#call(entry, { surfaceId, timeoutMs: patienceMs }));
    const controller = new AbortController();
    void sleep(patienceMs).then(() => controller.abort());
    this.#track(this.#call(entry, { surfaceId, signal: controller.signal }));
  }

  async #call(entry: Entry, options: object, name = "work") {
    const call = this.#servers.any().callTool(name, { n: entry.n }, options);
    entry.outcome = await call.catch((error) => error);
  }

  #allConnected() {
    const processes = [...this.#surfaces.current.values()];
    return processes.every(({ surface }) => surface.status.state === "connected");
  }

  #track(work: Promise<unknown>) {
    this.#underWay++;
    void work
      .catch((error) => this.#violations.push(`threw: ${String(error)}`))
      .finally(() => this.#underWay--);
  }

  /** Lets time pass until a condition holds, and records the violation if it never does. */
  async #expect(violation: string, holds: () => boolean) {
    const deadline = Date.now() + FOREVER_MS;
    await vi.advanceTimersByTimeAsync(0);
    for (let stepMs = 50; !holds(); stepMs *= 1.5) {
      if (Date.now() > deadline) return void this.#violations.push(violation);
      await vi.advanceTimersByTimeAsync(Math.round(stepMs));
    }
  }
}
