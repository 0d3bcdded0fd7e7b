import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { freePort } from "test-support/listen";
import { spawnGroup } from "test-support/process-group";
import { findProgram } from "test-support/programs";
import { beforeAll, describe, expect, onTestFailed, onTestFinished, test } from "vitest";
import { freshClone, run, scratch, SLOW, systemEnv } from "./project.ts";
import { type Step, stepsFor } from "./start-page.ts";

const PATIENCE = { timeout: 120_000, interval: 100 };
const folder = await scratch();
const clone = join(folder, "clone");

/** A new user in an empty folder. Only the clone's path and the port differ from the page. */
async function reader(cwd: string) {
  await mkdir(cwd);
  const port = String(await freePort());
  const fill = (text: string) => text.replace("/path/to/the/clone", clone).replace("3000", port);
  const env = { ...systemEnv, NODE_ENV: undefined, PORT: port, NEXT_TELEMETRY_DISABLED: "1" };

  /** Writes the files and runs the commands. Resolves with the last one's output. */
  async function follow({ files, commands }: Step) {
    for (const { path, source } of files) {
      await mkdir(dirname(join(cwd, path)), { recursive: true });
      await writeFile(join(cwd, path), fill(source));
    }
    let output = "";
    for (const command of commands) output = await run(cwd, ["sh", "-c", fill(command)], env);
    return output;
  }

  /** Follows a step whose last command keeps running, as in a terminal of its own. */
  async function open({ files, commands }: Step) {
    await follow({ files, commands: commands.slice(0, -1) });
    const { child, kill, output } = spawnGroup("sh", ["-c", commands.at(-1)!], { cwd, env });
    const closed = once(child, "close");
    async function stop() {
      kill();
      await closed;
    }
    onTestFailed(() => console.log(`$ ${commands.at(-1)}\n${output()}`));
    onTestFinished(stop);
    return { stop, output };
  }

  return { follow, open };
}

describe.skipIf(!findProgram("curl"))("the start page, word for word", { timeout: SLOW }, () => {
  beforeAll(() => freshClone(clone), SLOW);

  test.each(["Express", "Hono", "Next.js"])("works with %s", async (tab) => {
    const [install, serve, offer, push] = await stepsFor(tab);
    const { follow, open } = await reader(join(folder, tab));

    await follow(install);
    const server = await open(serve);
    const surface = await open(offer);
    await expect.poll(surface.output, PATIENCE).toMatch(/^connecting\n.*^connected\n$/ms);
    expect(await follow(push)).toBe('"Greeted world"');

    await server.stop();
    await open({ files: [], commands: serve.commands.slice(-1) });
    await expect.poll(surface.output, PATIENCE).toMatch(/^reconnecting\n.*^connected\n$/ms);
    expect(await follow(push)).toBe('"Greeted world"');
    await expect.poll(() => surface.output().match(/^Hello, world!$/gm)).toHaveLength(2);
  });
});
