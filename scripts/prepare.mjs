// Compiles every package into dist/, which is what the root package `surfacekit` exports. npm runs
// this for whoever installs from git or from a folder, so it takes only their Node and TypeScript.
import { copyFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { home, root, run } from "./toolchain.mjs";

// The workspace's own installs have no use for dist/.
if (process.env.npm_config_user_agent?.startsWith("pnpm") && existsSync(home)) process.exit();

// npm installs a git dependency's tools, but not those of a folder.
if (!existsSync(join(root, "node_modules/typescript"))) {
  const flags = "--prefix . --include=dev --ignore-scripts --no-package-lock --no-audit --no-fund";
  run(["npm", "install", "--loglevel=error", ...flags.split(" ")], { stdio: [0, 2, 2] });
}

const { default: ts } = await import("typescript");
const readJson = (path) => JSON.parse(readFileSync(join(root, path), "utf8"));
const { exports, imports, bin } = readJson("package.json");
const dist = join(root, "dist");

const sourceOf = (built) =>
  join(root, built.replace(/dist\/(.+?)\/(.+)\.js$/, "packages/$1/src/$2.ts"));
const paths = Object.fromEntries(
  Object.entries(exports).map(([subpath, target]) => [
    `@surfacekit${subpath.slice(1)}`,
    [sourceOf(target.default)],
  ]),
);
const executables = Object.values(bin);
const entries = [
  ...Object.values({ ...exports, ...imports }).flatMap(Object.values),
  ...executables,
]
  .filter((built) => built.endsWith(".js"))
  .map(sourceOf);

const { options } = ts.convertCompilerOptionsFromJson(
  {
    ...readJson("tsconfig.base.json").compilerOptions,
    paths,
    rootDir: "packages",
    outDir: "dist",
    noEmit: false,
    declaration: true,
    rewriteRelativeImportExtensions: true,
    // The frameworks are not installed here. `npm test` checks the types.
    noCheck: true,
  },
  root,
);

/** Points a module at the root package, and at stand-ins for the functions that Node 20 lacks. */
function adapt(path, text) {
  text = text.replaceAll('"@surfacekit/', '"surfacekit/');
  if (path.endsWith(".d.ts")) return text.replace(/"(\.\.?\/[^"]+)\.ts"/g, '"$1.js"');
  if (executables.some((file) => join(root, file) === path)) text = `#!/usr/bin/env node\n${text}`;
  const older = text.replace(/\b(Promise|Map|Object)\.(withResolvers|groupBy)\(/g, "es2024.$1_$2(");
  const standIns = relative(dirname(path), join(dist, "es2024.js")).replaceAll("\\", "/");
  return older === text ? text : `${older}import * as es2024 from "${standIns}";\n`;
}

rmSync(dist, { recursive: true, force: true });
const { emitSkipped, diagnostics } = ts
  .createProgram(entries, options)
  .emit(undefined, (file, text) => {
    const path = join(dist, relative(dist, file).replace(/[\\/]src\b/, ""));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, adapt(path, text));
  });
if (emitSkipped) throw new Error(ts.formatDiagnostics(diagnostics, ts.createCompilerHost(options)));
copyFileSync(join(root, "scripts/es2024.mjs"), join(dist, "es2024.js"));
