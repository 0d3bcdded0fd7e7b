import type { Store, Timing } from "@surfacekit/server";
import type { Host } from "./network.ts";

export type Mishap = "cut" | "reload" | "deploy" | "crash" | "roll" | "kill" | "revoke";

/** Breaks a rule from outside the product, to show that the simulation notices. */
export interface Sabotage {
  store?: (store: Store) => void;
  fetch?: (serve: Host["fetch"]) => Host["fetch"];
}

export interface Scenario {
  /** One has a memory store of its own. Several share a slow one. */
  instances: number;
  /** What happens besides calls, cancellations and a faulty network. */
  mishaps: Mishap[];
  /** Whether every call must succeed, unless its own caller gives up. */
  lossless?: boolean;
  storeFails?: boolean;
  /** How long a deploy may leave the old instance in service beside the new. */
  overlapMs?: number;
  timing?: Partial<Timing>;
  sabotage?: Sabotage;
}

/** Longer than any outage in a schedule. */
const PATIENT = { graceMs: 600_000, callTimeoutMs: 600_000 };
const EVERYTHING: Mishap[] = ["cut", "reload", "deploy", "crash", "roll", "kill", "revoke"];

export const SCENARIOS = {
  "one server on a bad network": {
    instances: 1,
    mishaps: ["cut", "cut", "reload"],
    lossless: true,
    timing: PATIENT,
  },
  "one server, with restarts and takeovers": { instances: 1, mishaps: EVERYTHING },
  "deploys that overlap, with no shared store": {
    instances: 1,
    mishaps: ["cut", "cut", "deploy"],
    overlapMs: 60_000,
  },
  "three servers and a slow store, with deploys": {
    instances: 3,
    mishaps: ["cut", "reload", "deploy"],
    lossless: true,
    timing: PATIENT,
  },
  "three servers and a slow store, with takeovers": {
    instances: 3,
    mishaps: ["cut", "reload", "deploy", "roll", "kill", "revoke"],
  },
  "three servers that crash, and a store that fails": {
    instances: 3,
    mishaps: EVERYTHING,
    storeFails: true,
  },
} satisfies Record<string, Scenario>;
