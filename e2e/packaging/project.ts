import { execFile } from "node:child_process";
import { cp, mkdir, mkdtemp, readFile, realpath, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { afterAll } from "vitest";
import manifest from "../../package.json" with { type: "json" };

export const root = join(import.meta.dirname, "../..");
export const SLOW = 600_000;

/** Such as `client` and `server/node`. */
export const subpaths = Object.keys(manifest.exports).map((subpath) => subpath.slice(2));
export const packages = subpaths.filter((subpath) => !subpath.includes("/"));

/** The machine's own Node and npm, without the repository's toolchain. */
export const systemEnv = {
  ...process.env,
  PATH: process.env
    .PATH!.split(delimiter)
    .filter((folder) => !folder.startsWith(root))
    .join(delimiter),
};

/** Resolves with a command's output, which is also in the error if it fails. */
export async function run(cwd: string, [command, ...args]: string[], env = process.env) {
  const { stdout } = await promisify(execFile)(command, args, { cwd, env, timeout: SLOW }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
  return stdout.trim();
}

/** A folder outside the checkout, until the test file ends. */
export async function scratch() {
  const folder = await realpath(await mkdtemp(join(tmpdir(), "surfacekit-")));
  afterAll(() => rm(folder, { recursive: true, force: true }), SLOW);
  return folder;
}

/** A repository of the files as they are now, committed or not. */
export async function freshClone(clone: string) {
  const filter = (path: string) => !["node_modules", "dist", ".turbo"].includes(basename(path));
  for (const entry of [
    "package.json",
    "tsconfig.base.json",
    "LICENSE",
    ".gitignore",
    "packages",
    "scripts",
  ]) {
    await cp(join(root, entry), join(clone, entry), { recursive: true, filter });
  }
  // A git hook's variables would point these commands at the checkout.
  const env = { PATH: process.env.PATH };
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]]) {
    await run(clone, ["git", ...args], env);
  }
}

/** publint and attw. Each fails on what it finds. */
export async function lint(tarball: string) {
  const bin = (name: string) => join(import.meta.dirname, "node_modules/.bin", name);
  await run(root, [bin("publint"), "run", tarball, "--strict"]);
  await run(root, [bin("attw"), tarball, "--profile", "esm-only", "--no-definitely-typed"]);
}

/** A user's project, whose imports begin with `scope`. */
export function project(folder: string, scope: "surfacekit" | "@surfacekit") {
  async function compile(name: string, source: string, ...flags: string[]) {
    await writeFile(join(folder, `${name}.ts`), source);
    const tsc = join(root, "node_modules/typescript/bin/tsc");
    const options = "--strict --module nodenext --target es2023 --types node".split(" ");
    await run(folder, [process.execPath, tsc, `${name}.ts`, ...options, ...flags]);
  }

  /** Borrows a package that the workspace has installed, to spare a download. */
  async function borrow(name: string, workspace: string) {
    const link = join(folder, "node_modules", name);
    await rm(link, { recursive: true, force: true });
    await mkdir(dirname(link), { recursive: true });
    await symlink(await realpath(join(root, workspace, "node_modules", name)), link, "junction");
  }

  return {
    async install(...args: string[]) {
      await mkdir(folder);
      await writeFile(join(folder, "package.json"), '{ "type": "module" }');
      const flags = ["--prefer-offline", "--no-audit", "--no-fund"];
      await run(
        folder,
        ["npm", "install", ...flags, ...args, "zod@4", "@ag-ui/core@1", "@types/node@22"],
        systemEnv,
      );
    },

    /** Checks the types of main-job.ts and of the packages that it imports, and runs it. */
    async runMainJob(env = process.env) {
      const source = await readFile(join(import.meta.dirname, "main-job.ts"), "utf8");
      await compile("main", source.replaceAll('"@surfacekit/', `"${scope}/`));
      return run(folder, ["node", "main.js"], env);
    },

    /** Adds the frameworks, and returns the subpaths that then have both types and exports. */
    async importEverything() {
      for (const name of packages) {
        const path = join(root, "packages", name, "package.json");
        const { peerDependencies = {} } = JSON.parse(await readFile(path, "utf8"));
        for (const peer of Object.keys(peerDependencies)) await borrow(peer, `packages/${name}`);
      }
      const lines = subpaths.map(
        (subpath, i) =>
          `import * as m${i} from "${scope}/${subpath}";\n` +
          `if (Object.keys(m${i}).length) console.log("${subpath}");`,
      );
      await compile("all", lines.join("\n"), "--skipLibCheck");
      return (await run(folder, ["node", "all.js"])).split("\n");
    },

    conformance: (...args: string[]) =>
      run(folder, [join(folder, "node_modules/.bin/surfacekit-conformance"), ...args]),
  };
}
