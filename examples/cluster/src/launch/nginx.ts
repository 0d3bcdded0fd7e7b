import { spawn } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "test-support/listen";
import { findProgram } from "test-support/programs";
import { end, isRunning } from "./processes.ts";

export interface Proxy {
  readonly origin: string;
  close(): Promise<void>;
}

/** Runs nginx.conf on a free port, in front of these ones. */
export async function startNginx(upstreams: number[]): Promise<Proxy> {
  const program = findProgram("nginx");
  if (!program) throw new Error("nginx is not installed.");
  const dir = await mkdtemp(join(tmpdir(), "nginx-"));
  const port = await freePort();
  const template = await readFile(new URL("../../nginx.conf", import.meta.url), "utf8");
  const servers = upstreams.map((upstream) => `server 127.0.0.1:${upstream};`).join(" ");
  const config = template.replace("{{servers}}", servers).replace("{{port}}", `${port}`);
  await writeFile(join(dir, "nginx.conf"), config);

  const flags = ["-p", dir, "-c", "nginx.conf", "-e", "error.log"];
  const child = spawn(program, flags, { stdio: "inherit" });
  process.once("exit", () => child.kill("SIGKILL"));
  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(origin, { method: "HEAD" }).catch(() => false))) {
    if (!isRunning(child)) throw new Error(`nginx did not start. See ${dir}/error.log.`);
    await sleep(20);
  }
  return {
    origin,
    async close() {
      await end(child, "SIGKILL");
      await rm(dir, { recursive: true, force: true });
    },
  };
}
