// What the page needs beyond the protocol. It belongs to this example: no package serves it.
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { type Scope, type ServerEvent, SurfaceError, type SurfaceInfo } from "@surfacekit/server";
import { build } from "esbuild";
import { Hono } from "hono";
import { streamSSE } from "hono/streaming";
import * as z from "zod";
import { policies, type PolicyName } from "../demo/policies.ts";
import type { Controls } from "../demo/server.ts";
import type { Line } from "./line.ts";

/** One message of the page's feed. The first has no event. */
export interface Update {
  surfaces: SurfaceInfo[];
  event?: ServerEvent | undefined;
}

const CUT_MS = 3000;
const PolicyChoice = z.object({ policy: z.enum(Object.keys(policies) as PolicyName[]) });
const Push = z.object({
  name: z.string(),
  args: z.json(),
  surfaceId: z.string(),
  page: z.string(),
});

const pageFile = (name: string): string =>
  fileURLToPath(new URL(`../page/${name}`, import.meta.url));

async function bundle(name: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [pageFile(name)],
    conditions: ["@surfacekit/source"],
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles.map(({ text }) => text).join("");
}

export function playgroundRoutes(scope: Scope, controls: Controls, line: Line): Hono {
  const typed = (type: string): Record<string, string> => ({
    "content-type": `${type}; charset=utf-8`,
  });
  return new Hono()
    .get("/", async (c) => c.html(await readFile(pageFile("index.html"), "utf8")))
    .get("/page.js", async (c) => c.body(await bundle("main.ts"), 200, typed("text/javascript")))
    .get("/page.css", async (c) => c.body(await bundle("style.css"), 200, typed("text/css")))

    .get("/playground/feed", (c) =>
      streamSSE(c, async (stream) => {
        const send = async (event?: ServerEvent): Promise<void> => {
          const update: Update = { surfaces: await scope.listSurfaces(), event };
          await stream.writeSSE({ data: JSON.stringify(update) });
        };
        const listener = (event: ServerEvent): void => void send(event);
        const left = new Promise<void>((resolve) => stream.onAbort(resolve));
        controls.listeners.add(listener);
        await send();
        await left;
        controls.listeners.delete(listener);
      }),
    )
    .get("/playground/emitted", (c) => c.json(controls.emitted))

    .post("/playground/policy", async (c) => {
      controls.policy = PolicyChoice.parse(await c.req.json()).policy;
      return c.json({});
    })
    .post("/playground/cut", (c) => {
      line.cut(CUT_MS);
      return c.json({});
    })
    .post("/playground/push", async (c) => {
      const { name, args, surfaceId, page } = Push.parse(await c.req.json());
      const { signal } = c.req.raw;
      return c.json(await scope.callTool(name, args, { surfaceId, caller: { page }, signal }));
    })

    .onError((error, c) =>
      c.json({ error: error.message }, error instanceof SurfaceError ? 422 : 400),
    );
}
