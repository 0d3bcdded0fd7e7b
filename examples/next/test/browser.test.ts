import { join } from "node:path";
import { type Browser, chromiumPath, launchBrowser, type Page } from "test-support/browser";
import { buildNext, serveNext } from "test-support/next";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";

const root = join(import.meta.dirname, "..");
const PATIENCE = { timeout: 60_000 };

const cards = (page: Page, column: string) =>
  page.getByRole("region", { name: column }).getByRole("listitem").allTextContents();
const notice = (page: Page) => page.locator(".notice").allTextContents().then(String);
const status = (page: Page) => page.getByRole("status").textContent();

async function ask(page: Page, text: string) {
  await page.getByLabel("Message").fill(text);
  await page.getByRole("button", { name: "Send" }).click();
}

async function expectPushedCall(page: Page) {
  await page.getByRole("button", { name: "Push a call" }).click();
  await expect.poll(() => notice(page), PATIENCE).toContain("Hello from a server action");
  await page.getByRole("button", { name: "Dismiss" }).click();
}

async function expectInlineCall(page: Page, title: string) {
  await ask(page, `Add ${title}`);
  await page.getByText(`Added "${title}".`).waitFor();
  expect(await cards(page, "To do")).toContain(title);
}

describe.skipIf(!chromiumPath)("the Next.js example in Chromium", { timeout: 180_000 }, () => {
  let app: Awaited<ReturnType<typeof serveNext>>;
  let browser: Browser;
  beforeAll(async () => {
    await buildNext(root);
    app = await serveNext(root);
    browser = await launchBrowser();
  }, 600_000);
  afterAll(() => Promise.all([browser?.close(), app?.stop()]));

  async function signIn() {
    const context = await browser.newContext({ baseURL: app.origin });
    context.setDefaultTimeout(PATIENCE.timeout);
    onTestFinished(() => context.close());
    const page = await context.newPage();
    await page.goto("/");
    await page.getByRole("button", { name: "Continue as a guest" }).click();
    await expect.poll(() => status(page), PATIENCE).toBe("connected");
    return page;
  }

  test("refuses a visitor with no cookie", async () => {
    expect((await fetch(`${app.origin}/ag-ui/events`)).status).toBe(401);
  });

  test("executes inline calls, and shows markup as text", async () => {
    const page = await signIn();
    await expectInlineCall(page, "<b>Ship</b> 世界");
    await ask(page, "finish <b>ship</b> 世界");
    await expect.poll(() => cards(page, "Done"), PATIENCE).toContain("<b>Ship</b> 世界");
  });

  test("executes a call that the agent pushes after its run, in that user's page alone", async () => {
    const [page, other] = [await signIn(), await signIn()];
    let wire = "";
    await page.route("/ag-ui?*", async (route) => {
      const response = await route.fetch();
      wire += await response.text();
      await route.fulfill({ response });
    });
    await ask(page, "Remind me to stretch");
    await expect.poll(() => notice(page), PATIENCE).toContain("Time to stretch");
    expect(await notice(other)).toBe("");
    expect(wire).toContain("in three seconds");
    expect(wire).not.toContain("schedule_reminder");
  });

  test("comes back by itself after a restart, with its state", async () => {
    const page = await signIn();
    await expectInlineCall(page, "Before");
    await app.stop("SIGTERM");
    await expect.poll(() => status(page), PATIENCE).toBe("reconnecting");
    app = await serveNext(root, { port: app.port });
    await expectPushedCall(page);
    await expectInlineCall(page, "After");
    expect(await cards(page, "To do")).toContain("Before");
  });

  test("executes a call only in the tab that began it, when that tab is duplicated", async () => {
    const page = await signIn();
    // Like a duplicate, a window that a page opens gets a copy of its sessionStorage.
    const [copy] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void window.open(location.href)),
    ]);
    await expect.poll(() => status(copy), PATIENCE).toBe("connected");

    await expectInlineCall(page, "Original");
    await expectInlineCall(copy, "Copy");
    expect(await cards(page, "To do")).not.toContain("Copy");
    expect(await cards(copy, "To do")).not.toContain("Original");
    for (const [tab, other] of [
      [page, copy],
      [copy, page],
    ]) {
      await expectPushedCall(tab);
      expect(await notice(other)).toBe("");
    }
  });

  test("completes a pushed and an inline call in each of eight tabs, on HTTP/1.1", async () => {
    const tabs = [await signIn()];
    while (tabs.length < 8) {
      tabs.push(await tabs[0].context().newPage());
      await tabs.at(-1)!.goto("/");
      await expect.poll(() => status(tabs.at(-1)!), PATIENCE).toBe("connected");
    }
    const protocol = () => (performance.getEntriesByType("navigation")[0] as any).nextHopProtocol;
    expect(await tabs[7].evaluate(protocol)).toBe("http/1.1");

    for (const [n, tab] of tabs.entries()) {
      await expectInlineCall(tab, `Tab ${n}`);
      await expectPushedCall(tab);
    }
    for (const [n, tab] of tabs.entries()) {
      expect((await cards(tab, "To do")).filter((c) => c.startsWith("Tab"))).toEqual([`Tab ${n}`]);
    }
  });
});
