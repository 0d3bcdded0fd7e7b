import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";

/** Starts one of the programs in app/, and waits until it is ready. It ends with this process. */
export async function launch(program: string, env: Record<string, string>): Promise<ChildProcess> {
  const child = fork(new URL(`../app/${program}`, import.meta.url), {
    execArgv: ["--conditions=@surfacekit/source"],
    env: { ...process.env, ...env },
  });
  await nextMessage(child);
  return child;
}

export function nextMessage<Message>(child: ChildProcess): Promise<Message> {
  return new Promise((resolve, reject) => {
    child.once("message", (message) => resolve(message as Message));
    child.once("exit", () => reject(new Error(`${child.spawnargs.at(-1)} ended early.`)));
  });
}

export function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

export async function end(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (!isRunning(child)) return;
  child.kill(signal);
  await once(child, "exit");
}
