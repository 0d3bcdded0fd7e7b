import { gzipSync } from "node:zlib";
import { build, type BuildOptions } from "esbuild";
import { expect, test } from "vitest";

const SURFACE = 'export { createSurface, defineTool } from "@surfacekit/client";';

async function bundle(contents: string, { conditions = [], ...options }: BuildOptions = {}) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    conditions: ["@surfacekit/source", ...conditions],
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    ...options,
  });
  const files = Object.keys(Object.values(metafile!.outputs)[0].inputs).join();
  return { files, gzipped: gzipSync(outputFiles![0].contents, { level: 9 }).length };
}

test("a surface for a browser is at most half the size of socket.io-client", async () => {
  const ours = await bundle(SURFACE);
  const theirs = await bundle('export { io } from "socket.io-client";');

  expect(ours.files).not.toMatch(/node_modules|run-agent/);
  expect(ours.gzipped * 2).toBeLessThanOrEqual(theirs.gzipped);
});

test.each(["node", "bun", "deno", "workerd"])("only Node gets node:http (%s)", async (runtime) => {
  const { files } = await bundle(SURFACE, { platform: "node", conditions: [runtime] });
  expect(files.includes("http/node.ts")).toBe(runtime === "node");
});
