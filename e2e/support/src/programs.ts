import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const DEBIAN_PACKAGES = {
  "redis-server": "redis-server",
  nginx: "nginx-light",
  chromium: "chromium",
  curl: "curl",
};

/**
 * The path of a system program. Without it, CI fails, and anywhere else this prints the install
 * line and returns nothing, for `describe.skipIf`.
 */
export function findProgram(name: keyof typeof DEBIAN_PACKAGES) {
  const folders = [...(process.env.PATH ?? "").split(delimiter), "/usr/sbin"];
  const path = folders.map((folder) => join(folder, name)).find((file) => existsSync(file));
  if (path) return path;
  const advice = `${name} is missing. Install it with: apt-get install ${DEBIAN_PACKAGES[name]}`;
  if (process.env.CI) throw new Error(advice);
  process.stderr.write(`${advice}\n`);
  return undefined;
}
