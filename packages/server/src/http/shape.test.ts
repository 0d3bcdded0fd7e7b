import * as fc from "fast-check";
import { expect, it } from "vitest";
import { ShapeGauge } from "./shape.ts";

const depthOf = (value: unknown): number =>
  value instanceof Object ? 1 + Math.max(0, ...Object.values(value).map(depthOf)) : 0;

function valuesIn(value: unknown): number {
  if (!(value instanceof Object)) return 0;
  return Object.values(value).reduce((sum, child) => sum + 1 + valuesIn(child), 0) || 1;
}

it("finds a document's exact depth and number of values, however it is split and whatever its strings hold", async () => {
  const text = fc.string({
    unit: fc.constantFrom("[", "}", ",", '"', "\\", "é", "x".repeat(40), "y".repeat(255)),
  });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { depthSize: "small" },
      text,
      fc.array(tie("value")),
      fc.dictionary(text, tie("value"), { noNullPrototype: true }),
    ),
  }));
  await fc.assert(
    fc.property(fc.array(value), fc.integer({ min: 1, max: 2000 }), (document, size) => {
      const bytes = new TextEncoder().encode(JSON.stringify(document));
      const passed = (jsonDepth: number, jsonValues: number) => {
        const gauge = new ShapeGauge({ jsonDepth, jsonValues });
        let limit;
        for (let at = 0; at < bytes.length && !limit; at += size) {
          limit = gauge.feed(bytes.subarray(at, at + size));
        }
        return limit;
      };
      const [depth, values] = [depthOf(document), valuesIn(document)];
      expect(passed(depth, values)).toBeUndefined();
      expect(passed(depth - 1, values)).toBe("jsonDepth");
      expect(passed(depth, values - 1)).toBe("jsonValues");
    }),
    { seed: 1, numRuns: 1000 },
  );
});
