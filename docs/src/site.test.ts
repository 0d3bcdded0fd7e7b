import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import express from "express";
import { chromiumPath, launchBrowser } from "test-support/browser";
import { listen } from "test-support/listen";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";

const docs = join(import.meta.dirname, "..");
const read = (...path: string[]) => readFileSync(join(docs, ...path), "utf8");
const slugs = readdirSync(join(docs, "src/content/docs"))
  .filter((name) => name.endsWith(".mdx"))
  .map((name) => name.replace(".mdx", ""));
const pathOf = (slug: string) => (slug === "index" ? "/" : `/${slug}/`);

// The build fails on a link to a page or heading that does not exist.
beforeAll(async () => {
  const { PATH, HOME } = process.env;
  const env = { PATH, HOME, ASTRO_TELEMETRY_DISABLED: "1" };
  await promisify(execFile)(join(docs, "node_modules/.bin/astro"), ["build"], {
    cwd: docs,
    env,
  }).catch((error) => {
    throw new Error(`The site does not build.\n${error.stdout.slice(-4000)}${error.stderr}`);
  });
}, 900_000);

test("the sidebar lists every page, and the reference of every package", () => {
  const sidebar = /<nav class="sidebar[\s\S]*?<\/nav>/.exec(read("dist/limits/index.html"))![0];
  const packages = readdirSync(join(docs, "../packages")).map((name) => `api/${name}`);
  const wanted = [...slugs, ...packages].filter((slug) => slug !== "index");
  expect(wanted.filter((slug) => !sidebar.includes(`href="${pathOf(slug)}"`))).toEqual([]);
});

test("the reference has the doc comments, and the OpenAPI document is published", () => {
  expect(read("dist/api/server/index.html")).toContain("The handler runs at most once");
  expect(JSON.parse(read("dist/openapi.json")).paths).toHaveProperty(["/tools"]);
});

describe.skipIf(!chromiumPath)("in a browser", { timeout: 300_000 }, () => {
  async function openSite(width: number) {
    const site = await listen(express().use(express.static(join(docs, "dist"))));
    onTestFinished(site.close);
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    return await browser.newPage({ baseURL: site.origin, viewport: { width, height: 800 } });
  }

  // Mermaid draws in the browser, so the build cannot tell that a diagram is broken.
  test("every page draws its diagrams, and fits a phone", async () => {
    const page = await openSite(375);
    for (const slug of slugs) {
      await page.goto(pathOf(slug));
      await page.waitForFunction(() => !document.querySelector(".mermaid:not([data-processed])"));
      const diagrams = read("src/content/docs", `${slug}.mdx`).split("```mermaid").length - 1;
      const drawn = await page.locator(".mermaid > svg:not([aria-roledescription=error])").count();
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect({ slug, drawn, width }).toEqual({ slug, drawn: diagrams, width: 375 });
    }
  });

  test("search finds an error's fix", async () => {
    const page = await openSite(1280);
    await page.goto("/limits/");
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill("store_not_shared");
    await page.locator('dialog a[href$="/errors/#store_not_shared"]').click();
    await page.waitForURL(/errors/);
    expect(await page.locator("h1").textContent()).toBe("Errors");
  });
});
