import { existsSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { freshClone, lint, project, run, scratch, SLOW, subpaths, systemEnv } from "./project.ts";

const folder = await scratch();
const clone = join(folder, "clone");

beforeAll(() => freshClone(clone), SLOW);

describe("from a git URL, with the machine's own Node and npm", { timeout: SLOW }, () => {
  const home = join(folder, "from-git");
  const app = project(home, "surfacekit");
  beforeAll(() => app.install(`git+${pathToFileURL(clone).href}`), SLOW);

  test("it brings no framework", () => {
    const peers = Object.keys(manifest.peerDependenciesMeta);
    expect(peers.filter((peer) => existsSync(join(home, "node_modules", peer)))).toEqual([]);
  });

  test("it does the main job, on that Node and on the toolchain's", async () => {
    expect(await app.runMainJob(systemEnv)).toBe("done");
    expect(await run(home, [process.execPath, "main.js"])).toBe("done");
  });

  test("a browser's bundle gets fetch, and none of the server, the run loop or zod", async () => {
    const { metafile } = await build({
      stdin: {
        contents: 'export { createSurface, defineTool } from "surfacekit/client";',
        resolveDir: home,
      },
      format: "esm",
      bundle: true,
      write: false,
      metafile: true,
    });

    const files = Object.keys(Object.values(metafile.outputs)[0].inputs).join();
    expect(files).toContain("client/http/fetch.js");
    expect(files).not.toMatch(/dist\/server|run-agent|zod/);
  });

  test("every subpath loads and has types", async () =>
    expect(await app.importEverything()).toEqual(subpaths));

  test("the conformance command starts", async () =>
    expect(await app.conformance("--help")).toContain("Usage:"));
});

describe("from a fresh clone's folder", { timeout: SLOW }, () => {
  test("npm install does the main job", async () => {
    const app = project(join(folder, "from-folder"), "surfacekit");
    await app.install(clone);

    expect(await app.runMainJob(systemEnv)).toBe("done");
  });

  test("npm pack makes a tarball with the licence, which passes publint and attw", async () => {
    const tarball = join(clone, await run(clone, ["npm", "pack", "--silent"], systemEnv));

    await lint(tarball);
    expect(await run(folder, ["tar", "-tf", tarball])).toContain("package/LICENSE");
  });
});
