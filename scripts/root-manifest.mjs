// Derives what the root package.json says of the packages: their exports, dependencies and command.
// With --check it only compares.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { root } from "./toolchain.mjs";

const SOURCE = "@surfacekit/source";
const readManifest = (folder) =>
  JSON.parse(readFileSync(join(root, folder, "package.json"), "utf8"));
const derived = { exports: {}, imports: {}, bin: {}, dependencies: {}, peerDependenciesMeta: {} };

for (const name of readdirSync(join(root, "packages")).filter((name) => !name.startsWith("."))) {
  const manifest = readManifest(`packages/${name}`);
  const built = (source) => source.replace(/^\.\/src\/(.+)\.ts$/, `./dist/${name}/$1.js`);

  for (const [subpath, target] of Object.entries(manifest.exports)) {
    const file = built(target[SOURCE]);
    derived.exports[`./${name}${subpath.slice(1)}`] = {
      types: file.replace(/js$/, "d.ts"),
      default: file,
    };
  }
  for (const [specifier, { [SOURCE]: source }] of Object.entries(manifest.imports ?? {})) {
    // A package's command is a launcher for its "#cli".
    if (specifier === "#cli") derived.bin[Object.keys(manifest.bin)[0]] = built(source);
    else
      derived.imports[specifier] = Object.fromEntries(
        Object.entries(source).map(([condition, file]) => [condition, built(file)]),
      );
  }
  for (const [dependency, range] of Object.entries(manifest.dependencies ?? {})) {
    if (!range.startsWith("workspace:")) derived.dependencies[dependency] = range;
  }
  // With no range, so that a framework's version cannot stop the install of someone who does not
  // use its adapter, and so that pnpm does not install the frameworks at the workspace's root.
  for (const peer of Object.keys(manifest.peerDependencies ?? {})) {
    derived.peerDependenciesMeta[peer] = { optional: true };
  }
}

const current = readManifest(".");
const next = { ...current, ...derived };
if (!process.argv.includes("--check")) {
  writeFileSync(join(root, "package.json"), `${JSON.stringify(next, null, 2)}\n`);
} else if (!isDeepStrictEqual(current, next)) {
  console.error(
    "package.json is behind the packages. Run npm run format, then update the lockfile.",
  );
  process.exit(1);
}
