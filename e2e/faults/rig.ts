import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { createSurface, defineTool } from "@surfacekit/client";
import type { SurfaceOptions, SurfaceStatus, ToolDefinition } from "@surfacekit/client";
import { createSurfaceServer } from "@surfacekit/server";
import type { ServerEvent, SurfaceServerOptions } from "@surfacekit/server";
import { toNodeHandler } from "@surfacekit/server/node";
import { cuttingProxy, type ProxyOptions } from "test-support/proxy";
import { serveForTest } from "test-support/serve";
import { onTestFinished } from "vitest";

export const tool = (name: string, execute: ToolDefinition["execute"] = () => name) =>
  defineTool({ name, description: name, execute });

/** A server on loopback for the length of a test. Everybody is `bot`, unless the options differ. */
export async function startServer(options: Partial<SurfaceServerOptions> = {}, port = 0) {
  const events: ServerEvent[] = [];
  const errors: unknown[] = [];
  const server = createSurfaceServer({
    authenticate: () => "bot",
    onEvent: (event) => events.push(event),
    onError: (error) => errors.push(error),
    ...options,
  });
  const host = await serveForTest(server, toNodeHandler(server), port);
  const url = `${host.origin}/ag-ui`;
  return { server, bot: server.for("bot"), url, port: host.port, events, errors, stop: host.stop };
}

export async function startProxy(port: number, options?: ProxyOptions) {
  const proxy = await cuttingProxy(port, options);
  onTestFinished(proxy.close);
  return { ...proxy, url: `${proxy.origin}/ag-ui` };
}

/** A connected surface that records its statuses. */
export async function startSurface(options: SurfaceOptions) {
  const statuses: SurfaceStatus[] = [];
  const surface = createSurface({ onStatus: (status) => statuses.push(status), ...options });
  onTestFinished(() => surface.close());
  await surface.connect();
  return Object.assign(surface, { statuses });
}

/** Runs one of the scripts in `processes/`. `next` reads a line of its output, as JSON. */
export function startProcess(script: string, args: string[] = [], flags: string[] = []) {
  const path = `${import.meta.dirname}/processes/${script}`;
  const argv = ["--conditions=@surfacekit/source", "--no-warnings", ...flags, path, ...args];
  const child = spawn(process.execPath, argv, { stdio: ["pipe", "pipe", "inherit"] });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function next() {
    const { done, value } = await lines.next();
    if (done) throw new Error(`${script} ended with ${String(await exited)}`);
    return JSON.parse(value);
  }
  return { child, exited, next };
}
