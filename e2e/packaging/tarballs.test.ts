import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { lint, packages, project, root, run, scratch, SLOW, subpaths } from "./project.ts";

const folder = await scratch();
const tarballOf = (name: string) => join(folder, `${name}.tgz`);

// This packs what `npm run build` left in each package.
beforeAll(async () => {
  for (const name of packages) {
    await run(join(root, "packages", name), ["pnpm", "pack", "--out", tarballOf(name)]);
  }
}, SLOW);

describe.each(packages)("@surfacekit/%s", { timeout: SLOW }, (name) => {
  test("passes publint and attw", () => expect(lint(tarballOf(name))).resolves.toBeUndefined());

  test("has its licence and README, and no tests", async () => {
    const files = (await run(folder, ["tar", "-tf", tarballOf(name)])).split("\n");

    expect(files).toEqual(expect.arrayContaining(["package/LICENSE", "package/README.md"]));
    expect(files.filter((file) => /\.test\.|\/test\//.test(file))).toEqual([]);
  });
});

describe("installed together", { timeout: SLOW }, () => {
  const app = project(join(folder, "app"), "@surfacekit");
  beforeAll(() => app.install("--omit=peer", ...packages.map(tarballOf)), SLOW);

  test("they do the main job", async () => expect(await app.runMainJob()).toBe("done"));

  test("every subpath loads and has types", async () =>
    expect(await app.importEverything()).toEqual(subpaths));

  test("the conformance command starts", async () =>
    expect(await app.conformance("--help")).toContain("Usage:"));
});
