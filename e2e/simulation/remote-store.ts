import { type Store, SurfaceError } from "@surfacekit/server";
import { type Dice, sleep } from "./dice.ts";

export interface Reach {
  /** The chance that a step fails, before or after it took effect, or that a notice is lost. */
  failureRate: number;
}

/** One server's view of a store that is far away: steps and notices are slow, and overtake. */
export function remoteStore(store: Store, dice: Dice, reach: Reach): Store {
  const travel = () => sleep(dice.duration(dice.chance(0.03) ? 1000 : 10));

  async function cross() {
    await travel();
    if (dice.chance(reach.failureRate)) throw new SurfaceError("store_unavailable", "No reply.");
  }

  const distant = <Part extends object>(part: Part) =>
    new Proxy(part, {
      get:
        (target: any, method) =>
        async (...args: unknown[]) => {
          await cross();
          const reply = await target[method](...args);
          await cross();
          return reply;
        },
    }) as Part;

  return {
    shared: true,
    registrations: distant(store.registrations),
    calls: distant(store.calls),
    history: store.history,
    join(serverId, listener) {
      let joined = true;
      const leave = store.join(serverId, (notice) => {
        const heard = dice.chance(reach.failureRate) ? ({ type: "gap" } as const) : notice;
        void travel().then(() => joined && listener(heard));
      });
      return () => {
        joined = false;
        return leave();
      };
    },
  };
}
