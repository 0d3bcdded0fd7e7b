import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { startServer } from "../test/server.ts";

const bin = fileURLToPath(new URL("../bin.js", import.meta.url));

function command(...args: string[]) {
  const env = { ...process.env, FORCE_COLOR: "0" };
  const done = Promise.withResolvers<{ code: unknown; stdout: string; stderr: string }>();
  const child = execFile(
    process.execPath,
    ["--conditions=@surfacekit/source", bin, ...args],
    { env },
    (error, stdout, stderr) => done.resolve({ code: error ? error.code : 0, stdout, stderr }),
  );
  return Object.assign(done.promise, { child });
}

test("it prints each rule's verdict, and exits with 0 when none fails", async () => {
  const { target } = await startServer();
  const { code, stdout } = await command(
    target.url,
    "-H",
    "Authorization: me",
    "--only",
    "2.1, 2.7",
  );
  expect(stdout).toMatch(/^pass +2\.1 +MUST +Registration/m);
  expect(stdout).toMatch(/^not checked 2\.7/m);
  expect(stdout).toContain("1 passed, 0 failed, 1 not checked");
  expect(code).toBe(0);
});

test("it exits with 1 when a rule fails, and can say so in JSON", async () => {
  const { target } = await startServer({ authenticate: () => "anybody" });
  const args = ["--header=Authorization: me", "--only=1", "--skip=1.4", "--json"];
  const { code, stdout } = await command(`${target.url}/`, ...args);
  const results: { rule: string; status: string }[] = JSON.parse(stdout);
  expect(results.filter(({ status }) => status === "fail")).toMatchObject([{ rule: "1.1" }]);
  expect(results.map(({ rule }) => rule)).not.toContain("1.4");
  expect(code).toBe(1);
});

test("it exits with 2 on bad arguments, and does not repeat a secret", async () => {
  const { target } = await startServer();
  expect(await command()).toMatchObject({ code: 2, stderr: expect.stringContaining("Usage:") });
  const refusal = { code: 2, stderr: 'A header must be given as "Name: value".\n' };
  expect(await command(target.url, "-H", "Bearer secret")).toMatchObject(refusal);
});

test("it cleans up when it is interrupted", async () => {
  const { server, target } = await startServer({ timing: { heartbeatMs: 60_000 } });
  const running = command(target.url, "-H", "Authorization: me", "--only=3.4");
  await expect.poll(() => server.for("me").listSurfaces(), { timeout: 25_000 }).toHaveLength(1);
  running.child.kill("SIGINT");
  expect(await running).toMatchObject({ code: 2, stderr: "Interrupted.\n" });
  expect(await server.for("me").listSurfaces()).toEqual([]);
});
