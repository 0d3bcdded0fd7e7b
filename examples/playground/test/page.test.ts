import { get } from "node:http";
import { type Browser, chromiumPath, launchBrowser, type Page } from "test-support/browser";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { start } from "./start.ts";

describe.skipIf(!chromiumPath)("the playground in Chromium", () => {
  let playground: ReturnType<typeof start>;
  let browser: Browser;
  let origin: string;
  let page: Page;

  const textOf = (selector: string) => expect.poll(() => page.locator(selector).innerText());
  const press = (name: string) => page.getByRole("button", { name }).click();
  const ANSWER = "[aria-label=Calls] output";
  const NEWEST_CALL = "[aria-label=Calls] li >> nth=0";

  beforeAll(async () => {
    playground = start("--serve");
    browser = await launchBrowser();
    origin = await new Promise((resolve, reject) => {
      const look = () => {
        const found = /playground is at (\S+)/.exec(playground.printed.stdout);
        if (found) resolve(found[1]);
      };
      playground.child.stdout.on("data", look);
      void playground.closed.then(() => reject(new Error(playground.printed.stderr)));
      look();
    });
  });
  afterAll(async () => {
    await browser?.close();
    playground.child.kill();
    await playground.closed;
  });
  beforeEach(async () => {
    page = await browser.newPage();
    await page.goto(origin);
    await page.getByText("this page", { exact: true }).waitFor();
    await page.getByText("RUN_FINISHED").first().waitFor();
  });
  afterEach(() => page.close());

  const pickOwn = (tool: string) =>
    page.locator("article:has(h3 small)").getByRole("button", { name: tool }).click();

  test("a call pushed to the page changes it, and its text stays text", async () => {
    await pickOwn("page.showBanner");
    await page.getByLabel("Arguments").fill('{"text":"<img src=x> héllo"}');
    await press("Push");

    await textOf("aside").toBe("<img src=x> héllo");
    await textOf(NEWEST_CALL).toMatch(/page.showBanner[^]*ok/);
  });

  test("arguments that the tool refuses are explained", async () => {
    await page.getByLabel("Arguments").fill('{"channel":1}');
    await press("Push");

    await textOf(ANSWER).toMatch(/Invalid arguments: channel/);
  });

  test("a gated call runs when it is approved, and not when it is denied", async () => {
    await press("bot.muteThread");
    await press("Push");
    await press("Deny");
    await textOf(ANSWER).toMatch(/denied/);

    await press("Push");
    await page.getByRole("button", { name: "Approve", exact: true }).click();
    await textOf(ANSWER).toBe('{"muted":"release-notes"}');
  });

  test("a call pushed during a cut waits, and runs once when the surface is back", async () => {
    await press("Push");
    await textOf(ANSWER).toMatch(/messageId/);
    const { messageId } = JSON.parse(await page.locator(ANSWER).innerText());

    await press("Cut the connection");
    await textOf("article[aria-label=bot] .badge").toBe("away");
    await press("Push");
    await expect
      .poll(() => page.locator(ANSWER).innerText(), { timeout: 25_000 })
      .toBe(JSON.stringify({ messageId: messageId + 1 }));
    await page.locator("body > header").getByText("connected", { exact: true }).waitFor();
  }, 60_000);

  test("switching the policy changes what crosses the wire", async () => {
    const column = (at: number) =>
      expect.poll(async () => (await page.locator(`td:nth-child(${at})`).allInnerTexts()).join());

    await press("Expose all");
    await column(2).toMatch(/creditScore/);
    await press("Default");
    await column(2).toMatch(/^RUN_STARTED,+TEXT_MESSAGE_START.*Pro plan now/);
    await column(1).toMatch(/creditScore/);
  });

  test("other origins and host names are refused", async () => {
    const statusWith = (headers: Record<string, string>) =>
      new Promise((resolve) => {
        get(`${origin}/playground/emitted`, { headers }, (res) => resolve(res.resume().statusCode));
      });

    expect(await statusWith({})).toBe(200);
    expect(await statusWith({ host: "example.test" })).toBe(403);
    expect(await statusWith({ origin: "http://example.test" })).toBe(403);
  });
});
