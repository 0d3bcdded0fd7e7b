import { createSurfaceServer, memoryStore, type Store } from "@surfacekit/server";
import type { SurfaceServer, Timing } from "@surfacekit/server";
import { type Dice, sleep } from "./dice.ts";
import type { Host, Network } from "./network.ts";
import { type Reach, remoteStore } from "./remote-store.ts";
import type { Scenario } from "./scenarios.ts";

const PRINCIPAL = "bot";

interface Instance extends Host {
  readonly server: SurfaceServer;
  readonly reach: Reach;
}

/** The server's instances, and what can happen to them. */
export class Servers {
  /** What `onError` got, the store's own outages aside. */
  readonly errors: unknown[] = [];
  readonly #scenario: Scenario;
  readonly #dice: Dice;
  readonly #network: Network;
  readonly #timing: Partial<Timing>;
  readonly #shared: Store | undefined;
  readonly #stores = new Map<string, Store>();
  /** The ids of the servers that have not left their store. */
  readonly #serving = new Set<string>();
  /** The instances that no deploy is replacing. */
  readonly #staying: Instance[] = [];
  readonly #all: Instance[] = [];
  #failureRate: number;

  constructor(scenario: Scenario, dice: Dice, network: Network) {
    this.#scenario = scenario;
    this.#dice = dice;
    this.#network = network;
    this.#timing = { maxStreamMs: dice.pick([2000, 20_000, 120_000]), ...scenario.timing };
    this.#shared = scenario.instances > 1 ? this.#newStore() : undefined;
    this.#failureRate = scenario.storeFails ? dice.pick([0.002, 0.02]) : 0;
    for (let n = 0; n < scenario.instances; n++) this.#start();
  }

  get storesLost() {
    return this.#shared ? 0 : this.#all.length - 1;
  }

  /** The principal's scope, on any instance that is in service. */
  any() {
    return (this.#dice.pick(this.#network.hosts) as Instance).server.for(PRINCIPAL);
  }

  /** Replaces an instance. For a while, the balancer sends requests to both. */
  async deploy() {
    const old = this.#replace();
    await sleep(this.#dice.duration(this.#scenario.overlapMs ?? 0));
    this.#withdraw(old);
    await old.server.close({ drainMs: this.#dice.duration(5000) });
  }

  /** An instance stops with no word to its clients or its store, and another starts. */
  async crash() {
    const old = this.#replace();
    this.#withdraw(old);
    old.reach.failureRate = 1;
    this.#network.cut(old);
    await old.server.close();
  }

  heal() {
    this.#failureRate = 0;
    for (const { reach } of this.#all) if (reach.failureRate < 1) reach.failureRate = 0;
  }

  /** What the stores still hold for these surfaces. */
  async leftovers(surfaceIds: readonly string[]) {
    const left: unknown[] = [];
    for (const [serverId, store] of this.#stores) {
      // A closed server tidies nothing up, and takes a store of its own with it.
      if (!this.#shared && !this.#serving.has(serverId)) continue;
      const registrations = await store.registrations.list(PRINCIPAL);
      // A shared store drops what has expired by itself.
      left.push(...registrations.filter((r) => !this.#shared || r.expiresAt > Date.now()));
      if (this.#scenario.storeFails) continue;
      for (const surfaceId of surfaceIds) {
        const key = { principal: PRINCIPAL, surfaceId };
        left.push(...(await store.calls.list(key)), ...(await store.calls.outcomes(key, serverId)));
      }
    }
    return left;
  }

  close() {
    return Promise.all(this.#all.map(({ server }) => server.close()));
  }

  #newStore() {
    const store = memoryStore();
    const join = store.join.bind(store);
    store.join = (serverId, listener) => {
      this.#stores.set(serverId, store);
      this.#serving.add(serverId);
      const leave = join(serverId, listener);
      return () => {
        this.#serving.delete(serverId);
        return leave();
      };
    };
    return store;
  }

  #start() {
    const { sabotage } = this.#scenario;
    const reach = { failureRate: this.#failureRate };
    const store = this.#shared ? remoteStore(this.#shared, this.#dice, reach) : this.#newStore();
    sabotage?.store?.(store);
    const server = createSurfaceServer({
      authenticate: () => sleep(this.#dice.duration(20)).then(() => PRINCIPAL),
      store,
      timing: this.#timing,
      limits: { unreadBytes: this.#dice.pick([200, 2 ** 24]) },
      onError: (error: any) => error.code === "store_unavailable" || this.errors.push(error),
    });
    const fetch = sabotage?.fetch?.(server.fetch) ?? server.fetch;
    const instance = { server, reach, fetch };
    this.#all.push(instance);
    this.#staying.push(instance);
    this.#network.hosts.push(instance);
  }

  #replace() {
    const [old] = this.#staying.splice(this.#dice.below(this.#staying.length), 1);
    this.#start();
    return old!;
  }

  #withdraw(instance: Instance) {
    this.#network.hosts.splice(this.#network.hosts.indexOf(instance), 1);
  }
}
