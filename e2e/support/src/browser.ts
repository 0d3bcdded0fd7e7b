import { type Browser, chromium } from "playwright-core";
import { findProgram } from "./programs.ts";

export type { Browser, BrowserContext, Page } from "playwright-core";

/** The system's Chromium. Skip with `describe.skipIf(!chromiumPath)`. */
export const chromiumPath = findProgram("chromium");

/** Starts it headless, with a fresh profile. The caller closes it. */
export function launchBrowser(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: chromiumPath, args });
}
