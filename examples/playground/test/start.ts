import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

const MAIN = fileURLToPath(new URL("../src/main.ts", import.meta.url));

/** Runs what `npm start` runs, with no terminal. */
export function start(...args: string[]) {
  const child = spawn(process.execPath, ["--conditions=@surfacekit/source", MAIN, ...args], {
    env: { ...process.env, NO_COLOR: "1", FORCE_COLOR: undefined, PORT: undefined },
  });
  const printed = { stdout: "", stderr: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (printed.stdout += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (printed.stderr += text));
  return { child, printed, closed: once(child, "close") };
}
