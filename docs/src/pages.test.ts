// The reference pages are written by hand. These tests keep them in step with the code.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { RULES } from "../../packages/conformance/src/rules/all.ts";
import { DEFAULT_LIMITS, DEFAULT_TIMING } from "../../packages/server/src/settings.ts";

const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
const page = (slug: string) => read(`content/docs/${slug}.mdx`);
const all = (text: string, pattern: RegExp) =>
  [...text.matchAll(pattern)].map(([, found]) => found);

test("the errors page has a section for every code, and for no other", () => {
  const source = read("../../packages/core/src/error.ts").split("export interface")[0];
  const codes = all(source, /"([a-z_]+)"/g);
  expect(codes).toContain("invalid_options");
  expect(all(page("errors"), /^### `(\w+)`\n\n\S/gm).sort()).toEqual(codes.sort());
});

test("the limits page has every limit and clock, with its default", () => {
  const units: Record<string, number> = { MiB: 2 ** 20, s: 1000, min: 60_000, days: 86_400_000 };
  const rows = [...page("limits").matchAll(/^\| `(\w+)` +\| +([\d,]+) ?(\w*) +\|/gm)];
  const documented = rows.map(([, key, n, unit]) => [
    key,
    Number(n.replaceAll(",", "")) * (unit ? units[unit] : 1),
  ]);
  expect(Object.fromEntries(documented)).toEqual({ ...DEFAULT_LIMITS, ...DEFAULT_TIMING });
});

describe("the specification and the checker", () => {
  test("have the same rules, in the same order, at the same level", () => {
    const rules = [...page("specification").matchAll(/^- \*\*(\d+\.\d+)\*\* (.*)$/gm)];
    const stated = rules.map(([, rule, text]) => [rule, /MUST|SHOULD/.exec(text)?.[0]]);
    expect(stated).toEqual(RULES.map(({ rule, level = "MUST" }) => [rule, level]));
  });

  test("agree on which rules cannot be checked", () => {
    const table = page("conformance").split("## Rules that it cannot check")[1];
    const unchecked = RULES.filter((rule) => !("check" in rule)).map(({ rule }) => rule);
    expect(all(table, /(\d+\.\d+)/g).sort()).toEqual(unchecked.sort());
  });
});
