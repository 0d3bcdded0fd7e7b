import { execFile, spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "test-support/listen";
import { findProgram } from "test-support/programs";
import { expect, onTestFinished, test } from "vitest";

const cwd = join(import.meta.dirname, "../../snippets/specification");

/** Without blank lines, heartbeats and the ids that differ each time. */
const essence = (text: string) =>
  text
    .replaceAll(/\b[0-9a-z]{20}\b/g, "<id>")
    .split("\n")
    .filter((line) => line.length > 1);

test.skipIf(!findProgram("curl"))(
  "the curl surface prints what the specification shows, and its answer reaches the caller",
  async () => {
    const env = { ...process.env, PORT: String(await freePort()), no_proxy: "127.0.0.1" };
    const server = spawn(process.execPath, ["--conditions=@surfacekit/source", "server.ts"], {
      cwd,
      env,
    });
    onTestFinished(() => void server.kill());
    let logged = "";
    server.stdout.on("data", (chunk) => (logged += chunk));
    await expect
      .poll(() => fetch(`http://127.0.0.1:${env.PORT}`), { timeout: 40_000 })
      .toBeDefined();

    const { stdout } = await promisify(execFile)("sh", ["surface.sh"], { cwd, env });
    expect(essence(stdout)).toEqual(essence(readFileSync(join(cwd, "output.txt"), "utf8")));
    await expect.poll(() => logged).toBe("The time is 12:00\n");
  },
  60_000,
);
