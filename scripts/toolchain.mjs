// Puts the pinned Node and pnpm in a git-ignored folder, so that any Node with npm can work here.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const home = join(root, ".toolchain");
const manifest = JSON.stringify({
  private: true,
  dependencies: { node: "24.24.0", pnpm: "12.31.0" },
  allowScripts: { node: true, pnpm: true },
});

/** Runs a command to its end, and leaves with its status if it fails. */
export function run([command, ...args], options) {
  const { status, error } = spawnSync(command, args, {
    cwd: root,
    stdio: "inherit",
    shell: process.platform === "win32",
    ...options,
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the toolchain unless it is there, and returns the environment that selects it. */
export function toolchain() {
  const stamp = join(home, "installed");
  if (!existsSync(stamp) || readFileSync(stamp, "utf8") !== manifest) {
    mkdirSync(home, { recursive: true });
    writeFileSync(join(home, "package.json"), manifest);
    run(["npm", "install", "--prefix", ".", "--no-audit", "--no-fund", "--loglevel=error"], {
      cwd: home,
    });
    writeFileSync(stamp, manifest);
  }
  const bins = [home, root, join(root, "scripts")].map((dir) => join(dir, "node_modules", ".bin"));
  return {
    ...process.env,
    PATH: [...bins, process.env.PATH].join(delimiter),
    DO_NOT_TRACK: "1",
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_GLOBAL_WARNING_DISABLED: "1",
    NEXT_TELEMETRY_DISABLED: "1",
    ASTRO_TELEMETRY_DISABLED: "1",
  };
}
