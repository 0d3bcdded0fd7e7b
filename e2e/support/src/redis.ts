import { type ChildProcess, execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { freePort } from "./listen.ts";
import { findProgram } from "./programs.ts";

/** Absent where Redis is not installed, for `describe.skipIf(!redisServer)`. */
export const redisServer = findProgram("redis-server");

export type Redis = Awaited<ReturnType<typeof startRedis>>;

/** A real `redis-server` on a free loopback port, until `close()`. It saves nothing by itself. */
export async function startRedis(...settings: string[]) {
  if (!redisServer) throw new Error("redis-server is not installed.");
  const program = redisServer;
  const dir = await mkdtemp(join(tmpdir(), "redis-"));
  const port = await freePort();
  let child: ChildProcess;
  const abandon = () => child.kill("SIGKILL");

  async function start() {
    const defaults = ["--bind", "127.0.0.1", "--port", `${port}`, "--dir", dir, "--save", ""];
    child = spawn(program, [...defaults, ...settings], { stdio: ["ignore", "pipe", "inherit"] });
    process.once("exit", abandon);
    let log = "";
    await new Promise<void>((resolve, reject) => {
      child.once("error", reject);
      child.once("close", () => reject(new Error(`redis-server did not start:\n${log}`)));
      child.stdout?.on("data", (chunk: Buffer) => {
        if ((log += chunk.toString()).includes("Ready to accept connections")) resolve();
      });
    });
  }

  async function kill() {
    process.off("exit", abandon);
    if (child.exitCode !== null || child.signalCode !== null) return;
    abandon();
    await once(child, "exit");
  }

  await start();
  return {
    port,
    url: `redis://127.0.0.1:${port}`,
    get pid() {
      return child.pid!;
    },
    /** A crash. `start` brings it back on the same port: empty, unless it was told to `SAVE`. */
    kill,
    start,
    /** Runs one command through `redis-cli`, and returns what that prints. */
    async cli(...command: string[]) {
      const cli = join(dirname(program), "redis-cli");
      const { stdout } = await promisify(execFile)(cli, ["-p", `${port}`, ...command]);
      return stdout.trim();
    },
    async close() {
      await kill();
      await rm(dir, { recursive: true, force: true });
    },
  };
}
