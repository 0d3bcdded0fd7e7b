import { once } from "node:events";
import { join } from "node:path";
import { build } from "esbuild";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { spawnGroup } from "test-support/process-group";
import { beforeAll, describe, expect, test } from "vitest";
import { checks } from "./suite.ts";

const here = import.meta.dirname;
const SOURCE = "@surfacekit/source";

/** Starts a launcher, which prints its port. */
async function launch(runtime: string, ...flags: string[]) {
  // The command may be a wrapper around the runtime.
  const { child, kill } = spawnGroup(
    join(here, "node_modules/.bin", runtime),
    [...flags, `--conditions=${SOURCE}`, `launchers/${runtime}.js`],
    {
      cwd: here,
      env: { ...process.env, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" },
      stdio: ["ignore", "pipe", "inherit"],
    },
  );
  const [port] = await once(child.stdout!, "data");
  return {
    origin: `http://127.0.0.1:${parseInt(port)}`,
    stop: () => kill(),
  };
}

async function launchWorkerd() {
  const { outputFiles } = await build({
    entryPoints: [join(here, "launchers/workerd.js")],
    conditions: [SOURCE, "workerd"],
    format: "esm",
    bundle: true,
    write: false,
  });
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      modules: true,
      script: outputFiles[0].text,
      compatibilityDate: "2026-12-01",
      durableObjects: { HOST: "Host" },
      cf: false,
    }),
  );
  return { origin: (await miniflare.ready).origin, stop: () => miniflare.dispose() };
}

describe.each([
  ["Bun", () => launch("bun", "--no-install")],
  ["Deno", () => launch("deno", "run", "--no-lock", "--allow-net=127.0.0.1")],
  ["workerd", launchWorkerd],
])("on %s", (_, start) => {
  let origin: string;
  beforeAll(async () => {
    const runtime = await start();
    origin = runtime.origin;
    return runtime.stop;
  });

  test.each(Object.keys(checks))("%s", async (name) => {
    const response = await fetch(`${origin}/check?${new URLSearchParams({ name }).toString()}`);
    expect(await response.text()).toBe("passed");
  });
});
