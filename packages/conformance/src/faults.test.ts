import { expect, test } from "vitest";
import { FAULTS } from "../test/faults.ts";
import { startServer } from "../test/server.ts";
import { tamper } from "../test/tamper.ts";
import { checkServer } from "./index.ts";
import { RULES } from "./rules/all.ts";

test.for(FAULTS)("%s fails on a server that %s", async ([rule, , fault, complaint]) => {
  const { target } = await startServer(fault.server);
  const hook = RULES.some((r) => r.rule === rule && "needs" in r && r.needs?.includes("hook"));
  const options = { ...target, hook, only: [rule], fetch: tamper(fault), ...fault.options };
  const [result] = await checkServer(options);
  expect(result).toMatchObject({ rule, status: "fail" });
  // On a busy machine, an impatient check can run out of time a step earlier.
  if (!fault.options?.timeoutMs || !result.detail!.startsWith("Waited")) {
    expect(result.detail).toMatch(complaint);
  }
});

test("every check is shown to fail on some fault", () => {
  const checked = RULES.filter((rule) => "check" in rule).map(({ rule }) => rule);
  expect([...new Set(FAULTS.map(([rule]) => rule))]).toEqual(checked);
});

test("faults fail their own rules and no others", async () => {
  const { target } = await startServer();
  const fetch = tamper({
    request({ headers, query }) {
      headers.delete("if-match");
      headers.delete("last-event-id");
      query.delete("age");
    },
  });
  const results = await checkServer({ ...target, fetch });
  const failed = results.filter(({ status }) => status === "fail").map(({ rule }) => rule);
  expect(failed).toEqual(["4.2", "5.6", "7.9"]);
}, 120_000);
