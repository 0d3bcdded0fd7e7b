// The docs' start page, as the files and commands that a reader copies from it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { root } from "./project.ts";

const FOLDER = join(root, "docs/src/content/docs");
const page = await readFile(join(FOLDER, "start.mdx"), "utf8");

const matches = (text: string, pattern: RegExp) => [...text.matchAll(pattern)];
const snippets = new Map(
  matches(page, /^import (\w+) from "(.+)\?raw";$/gm).map(([, name, path]) => [name, path]),
);

async function stepOf(text: string) {
  const files = matches(text, /<Code code=\{fromRoot\((\w+)\)\} .*title="(.+)" \/>/g).map(
    async ([, name, path]) => {
      const source = await readFile(join(FOLDER, snippets.get(name)!), "utf8");
      return { path, source: source.replaceAll("@surfacekit/", "surfacekit/") };
    },
  );
  const commands = matches(text, /```sh\n([^`]+)\n```/g).flatMap(([, lines]) => lines.split("\n"));
  return { files: await Promise.all(files), commands };
}

export type Step = Awaited<ReturnType<typeof stepOf>>;

/** The numbered steps, for a reader who chooses this tab. */
export function stepsFor(tab: string) {
  const chosen = page.replaceAll(/<TabItem label="(.+?)">(.+?)<\/TabItem>/gs, (_, label, text) =>
    label === tab ? text : "",
  );
  const sections = chosen.split(/^## /m).filter((section) => /^\d\./.test(section));
  return Promise.all(sections.map(stepOf));
}
