import { expect, test } from "vitest";
import { start } from "./start.ts";

test("the story runs to its end, and with no terminal it exits 0", async () => {
  const { printed, closed } = start();
  expect(await closed).toEqual([0, null]);
  expect(printed.stderr).toBe("");

  const [, register, push, restart, reload, run] = printed.stdout.split(/^\d\. /m);
  expect(register).toContain("knows bot.sendMessage");
  expect(push).toContain('The bot answered {"messageId":1}');
  expect(restart).toMatch(/is reconnecting[^]*is connected[^]*answered \{"messageId":2\}/);
  expect(reload).toMatch(/knows bot.muteThread and bot.sendMessage\n.*saw 0 reconnects/);

  const rows = run.split("\n").filter((line) => line.includes("│"));
  const column = (at: number) => rows.map((row) => row.split("│")[at]).join();
  expect(column(0)).toMatch(/lookup_customer_record.*4242.*charge_card/);
  expect(column(1)).toMatch(/web_search.*Charging.*Paid.*Pro plan now/);
  expect(column(1)).not.toMatch(/lookup_customer_record|4242|charge_card/);
});
