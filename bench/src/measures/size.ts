import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import type { Measure } from "./measure.ts";

async function kilobytes(contents: string): Promise<number> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  });
  return gzipSync(outputFiles[0]?.contents ?? "", { level: 9 }).length / 1000;
}

export const size: Measure = async () => [
  {
    label: "Browser bundle, minified and gzipped",
    unit: "kB",
    ours: await kilobytes('export { createSurface, defineTool } from "@surfacekit/client";'),
    peer: "Socket.IO",
    theirs: await kilobytes('export { io } from "socket.io-client";'),
  },
];
