import type { Observer } from "./observe/observer.ts";
import type { Limits, Timing } from "./settings.ts";
import type { Store } from "./store/store.ts";

/** What every part of one server works with. */
export interface Environment {
  /** Random for each server, and how the store addresses it. */
  readonly serverId: string;
  readonly store: Store;
  readonly timing: Timing;
  readonly limits: Limits;
  readonly observer: Observer;
}
