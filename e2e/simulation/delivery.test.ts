import { expect, it } from "vitest";
import { describeEntry } from "./ledger.ts";
import { SCENARIOS } from "./scenarios.ts";
import { simulate } from "./simulate.ts";

// For a longer search, or to replay one schedule: FIRST_SEED=1234 SCHEDULES=1 vitest run …
const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const SCHEDULES = Number(process.env.SCHEDULES ?? 350);

it.each(Object.entries(SCENARIOS))(
  "keeps every rule of delivery: %s",
  { timeout: 30_000 + SCHEDULES * 1000 },
  async (_, scenario) => {
    const broken: string[] = [];
    for (let seed = FIRST_SEED; seed < FIRST_SEED + SCHEDULES && broken.length < 5; seed++) {
      const { violations } = await simulate(scenario, seed);
      broken.push(...violations.map((violation) => `seed ${seed}: ${violation}`));
    }
    expect(broken).toEqual([]);
  },
);

it("replays a schedule exactly from its seed", async () => {
  const scenario = SCENARIOS["three servers that crash, and a store that fails"];
  const story = async (seed: number) => (await simulate(scenario, seed)).calls.map(describeEntry);
  expect(await story(7)).toEqual(await story(7));
  expect(await story(7)).not.toEqual(await story(8));
});

it("reaches every outcome that a fault can cause", async () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= 100; seed++) {
    const { calls } = await simulate(SCENARIOS["one server, with restarts and takeovers"], seed);
    for (const { outcome, starts } of calls) {
      seen.add(`${outcome && "code" in outcome ? outcome.code : "ok"} after ${starts} starts`);
    }
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      "ok after 1 starts",
      "tool_failed after 1 starts",
      "surface_unavailable after 0 starts",
      ...["cancelled", "timeout", "outcome_unknown"].flatMap((code) => [
        `${code} after 0 starts`,
        `${code} after 1 starts`,
      ]),
    ]),
  );
});
