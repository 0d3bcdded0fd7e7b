import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";

export interface Entry {
  /** What follows `@surfacekit/` in an import, such as `server/node`. */
  name: string;
  file: string;
}

interface Manifest {
  exports: Record<string, Record<string, string>>;
}

const PACKAGES = join(import.meta.dirname, "../../../packages");

/** Everything that can be imported from a package. */
export const ENTRIES: Entry[] = readdirSync(PACKAGES, { withFileTypes: true })
  .filter((folder) => folder.isDirectory())
  .flatMap(({ name: folder }) => {
    const text = readFileSync(join(PACKAGES, folder, "package.json"), "utf8");
    return Object.entries((JSON.parse(text) as Manifest).exports).flatMap(([path, targets]) => {
      const source = targets["@surfacekit/source"];
      return source ? { name: posix.join(folder, path), file: join(PACKAGES, folder, source) } : [];
    });
  });
