import * as fc from "fast-check";
import { expect, it } from "vitest";
import { NestingGauge } from "./nesting.ts";

const depthOf = (value: unknown): number =>
  value instanceof Object ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

it("finds a document's exact depth, however it is split and whatever its strings hold", async () => {
  const text = fc.string({ unit: fc.constantFrom("[", "}", '"', "\\", "é", "x".repeat(40)) });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: "small" },
      text,
      fc.array(tie("value")),
      fc.dictionary(text, tie("value"), { noNullPrototype: true }),
    ),
  }));
  await fc.assert(
    fc.property(fc.array(value), fc.integer({ min: 1, max: 200 }), (document, size) => {
      const bytes = new TextEncoder().encode(JSON.stringify(document));
      const passes = (limit: number) => {
        const gauge = new NestingGauge(limit);
        for (let at = 0; at < bytes.length; at += size) {
          if (!gauge.feed(bytes.subarray(at, at + size))) return false;
        }
        return true;
      };
      expect([passes(depthOf(document)), passes(depthOf(document) - 1)]).toEqual([true, false]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
