import { chromium, type Browser, type BrowserContextOptions } from 'playwright-core';
import { findChromium } from './chromium';

export function launchBrowser() {
  const executablePath = findChromium();
  if (!executablePath)
    throw new Error('This test needs Chromium or Chrome. Install one, or set CHROMIUM_PATH.');
  return chromium.launch({ executablePath });
}

/** One real Chromium for the tests of a file. */
export function useBrowser() {
  let browser: Browser | undefined;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser?.close());
  return {
    /** With cookies of its own, and named as a person's browser: a headless one is a crawler. */
    async newPage(options: BrowserContextOptions = {}) {
      const userAgent = `Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/${browser!.version()} Safari/537.36`;
      const context = await browser!.newContext({ userAgent, ...options });
      context.setDefaultTimeout(20_000);
      return context.newPage();
    },
  };
}
