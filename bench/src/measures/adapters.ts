import { buildNext } from "test-support/next";
import { cpuPerCall, MCP, NAMES, startRig, SURFACEKIT } from "../calls/rig.ts";
import type { Setup } from "../contenders/contender.ts";
import { NEXT_APP } from "../contenders/hosts.ts";
import { medians, type Trial } from "../harness/rounds.ts";
import { usualLoad } from "./calls.ts";
import type { Measure } from "./measure.ts";

const SETUPS: Record<string, Partial<Setup>> = {
  "CPU per call, Express": { host: "express" },
  "CPU per call, Hono": { host: "hono" },
  "CPU per call, Next.js": { host: "next" },
  "CPU per call, the client on fetch": { fetch: true },
};

export const adapters: Measure = async (effort, owner) => {
  await buildNext(NEXT_APP);

  const load = usualLoad(effort);
  const trials: Record<string, Trial> = { theirs: cpuPerCall(await startRig(owner, MCP), load) };
  for (const [label, setup] of Object.entries(SETUPS)) {
    trials[label] = cpuPerCall(await startRig(owner, { ...SURFACEKIT, ...setup }), load);
  }
  const { theirs = Number.NaN, ...figures } = await medians(effort.rounds, trials);
  return Object.entries(figures).map(([label, ours]) => {
    return { label, unit: "µs", ours, peer: NAMES.mcp, theirs };
  });
};
