import { expect, it } from "vitest";
import { startProcess } from "./rig.ts";

it("is back at its baseline after 100,000 calls, 10,000 reconnects and 1,000 dropped streams", async () => {
  const { before, after, counts, problems } = await startProcess("soak.ts").next();

  expect(problems).toEqual([]);
  expect(counts).toMatchObject({ calls: 100_000, abandoned: 1000 });
  expect(counts.reconnects).toBeGreaterThanOrEqual(10_000);
  expect(after.listeners).toBeLessThanOrEqual(before.listeners);
  // Node keeps a few of these for itself. The rarest thing that could leak one happens 300 times.
  expect(after.sockets - before.sockets).toBeLessThan(100);
  expect(after.timers - before.timers).toBeLessThan(100);
  expect(after.collections - before.collections).toBeLessThan(100);
  // Ten bytes a call, or a hundred a reconnect.
  expect(after.heapBytes - before.heapBytes).toBeLessThan(1_000_000);
}, 600_000);
