import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Starts LangGraph's server on the shop's graphs, and points `LANGGRAPH_URL` at it. */
export async function startLangGraph() {
  const cwd = await mkdtemp(join(tmpdir(), "langgraph-"));
  const child = fork(new URL("langgraph-process.ts", import.meta.url), {
    cwd,
    env: { ...process.env, LOG_LEVEL: "error" },
    execArgv: [],
  });
  const exited = once(child, "exit");
  const [url] = await Promise.race([once(child, "message"), exited]);
  if (typeof url !== "string") throw new Error("LangGraph's server did not start.");
  process.env.LANGGRAPH_URL = url;
  return async function stop() {
    if (child.connected) child.disconnect();
    const [code] = await exited;
    await rm(cwd, { recursive: true });
    if (code !== 0) throw new Error("LangGraph's server failed. Its output is above.");
  };
}
