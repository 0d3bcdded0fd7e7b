import { spawn, type SpawnOptions } from "node:child_process";
import { once } from "node:events";

/** Starts a command in a process group of its own, so that `kill` reaches what it starts too. */
export function spawnGroup(command: string, args: string[], options: SpawnOptions) {
  const child = spawn(command, args, { ...options, detached: true });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => (output += chunk));
  }
  const kill = (signal: NodeJS.Signals = "SIGKILL") => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid!, signal);
  };
  const killNow = () => kill();
  process.once("exit", killNow);
  const exited = once(child, "exit").finally(() => process.off("exit", killNow));
  return { child, exited, kill, output: () => output };
}
