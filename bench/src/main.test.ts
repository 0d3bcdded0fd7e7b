import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const MAIN = fileURLToPath(new URL("main.ts", import.meta.url));
const bench = (...args: string[]) =>
  promisify(execFile)(process.execPath, ["--conditions=@surfacekit/source", MAIN, ...args]);

test("each contender does its work, and gets a row", async () => {
  const { stdout } = await bench("--quick", "latency", "runs");
  const rows = stdout.trim().split("\n").slice(1);

  expect(rows).toEqual(
    ["MCP SDK", "Socket.IO", "Express . filter"].map((peer) =>
      expect.stringMatching(new RegExp(String.raw`\d \S+ +${peer} +[\d.,]+ \S+ +[\d.]+x$`)),
    ),
  );
}, 120_000);

test("figures from a partial run are not saved", async () => {
  await expect(bench("--quick", "--save")).rejects.toMatchObject({ code: 2 });
});
