import { createRequire } from "node:module";
import { join } from "node:path";
import { freePort } from "./listen.ts";
import { spawnGroup } from "./process-group.ts";

/** Runs the `next` that the app in `cwd` has installed, as a process group with its workers. */
function next(cwd: string, args: string[]) {
  const bin = createRequire(join(cwd, "package.json")).resolve("next/dist/bin/next");
  // Vitest sets NODE_ENV to "test", which Next.js would keep.
  const { NODE_ENV: _, ...inherited } = process.env;
  const { child, exited, kill, output } = spawnGroup(process.execPath, [bin, ...args], {
    cwd,
    env: { ...inherited, NEXT_TELEMETRY_DISABLED: "1" },
  });
  const ready = new Promise<void>((resolve) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", () => output().includes("Ready in") && resolve());
    }
  });
  const failure = () => new Error(`next ${args[0]} failed. Are the packages built?\n${output()}`);
  return { ready, exited, kill, failure };
}

export async function buildNext(cwd: string) {
  const { exited, failure } = next(cwd, ["build"]);
  const [code] = await exited;
  if (code !== 0) throw failure();
}

interface ServeOptions {
  command?: "start" | "dev";
  port?: number;
}

/** Serves the app on loopback until `stop()`, which kills it unless given a gentler signal. */
export async function serveNext(cwd: string, { command = "start", port }: ServeOptions = {}) {
  port ??= await freePort();
  const args = [command, "--hostname", "127.0.0.1", "--port", String(port)];
  const { ready, exited, kill, failure } = next(cwd, args);
  if (await Promise.race([ready, exited])) throw failure();
  async function stop(signal?: NodeJS.Signals) {
    kill(signal);
    await exited;
  }
  return { port, origin: `http://127.0.0.1:${port}`, stop };
}
