import { build } from "esbuild";
import { chromiumPath, launchBrowser } from "test-support/browser";
import { expect, onTestFinished, test } from "vitest";
import { serve } from "../../test/harness.ts";

const PAGE = `
  import { createSurface } from "@surfacekit/client";
  const id = location.hash.slice(1);
  let runs = 0;
  globalThis.states = new Set();
  createSurface({
    url: "/ag-ui",
    id,
    tools: [{ name: "count", description: "", execute: () => id + ":" + ++runs }],
    onStatus: ({ state }) => states.add(state),
  }).connect();
`;

async function openTabs(count: number) {
  const { outputFiles } = await build({
    stdin: { contents: PAGE, resolveDir: import.meta.dirname },
    conditions: ["@surfacekit/source"],
    bundle: true,
    write: false,
  });
  const server = await serve({}, ({ request, response, pass }) =>
    request.url!.startsWith("/ag-ui")
      ? pass()
      : response.end(`<!doctype html><script>${outputFiles[0].text}</script>`),
  );
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const context = await browser.newContext();
  const ids = Array.from({ length: count }, (_, i) => `tab${i}`);
  for (const id of ids) {
    const page = await context.newPage();
    await page.goto(new URL(`/#${id}`, server.url).href);
    await page.waitForFunction('states.has("connected")', undefined, { polling: 20 });
  }
  const callEach = () =>
    Promise.all(
      ids.map(async (surfaceId) => (await server.bot.callTool("count", {}, { surfaceId })).content),
    );
  return { server, ids, callEach, pages: context.pages() };
}

test.skipIf(!chromiumPath)(
  "eight tabs on HTTP/1.1 take turns, and each runs its calls once",
  { timeout: 180_000 },
  async () => {
    const { ids, callEach, pages } = await openTabs(8);

    for (const nth of [1, 2]) expect(await callEach()).toEqual(ids.map((id) => `${id}:${nth}`));

    for (const page of pages)
      expect(await page.evaluate("[...states]")).toEqual(["connecting", "connected"]);
  },
);

test.skipIf(!chromiumPath)("four tabs keep their streams", { timeout: 180_000 }, async () => {
  const { server, callEach } = await openTabs(4);

  await callEach();

  expect(server.to("GET /events")).toHaveLength(4);
});
