import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import type { BrowserContextOptions, Locator, Page } from 'playwright-core';
import type { ApiClient } from './api-client';
import { useBrowser } from './browser';
import { eventually } from './waiting';

/** A name that would show an image and run a script, if it were ever taken for HTML. */
export const MARKUP = '<img src=x onerror=alert(1)> & <b>Co</b>';
export const PASSWORD = 'a long enough password';
export const PHONE = { width: 360, height: 740 };

/** Pages of the built console. A test fails if one of them misbehaves at any point. */
export function useConsole(app: { url: string; api: ApiClient }, otherHosts: string[] = []) {
  const browser = useBrowser();
  const pages: Page[] = [];
  const faults: string[] = [];
  const lostUrls = new Set<string>();

  afterEach(async () => {
    await Promise.all(pages.splice(0).map((page) => page.context().close()));
    if (faults.length > 0) throw new Error(faults.splice(0).join('\n'));
  });

  return {
    async open(address = '/', options: BrowserContextOptions = {}) {
      const page = await browser.newPage({ baseURL: app.url, reducedMotion: 'reduce', ...options });
      pages.push(page);
      page.on('pageerror', (error) => faults.push(`Uncaught: ${error.message}`));
      page.on('dialog', (dialog) => {
        faults.push('A script opened a dialog');
        void dialog.dismiss();
      });
      // Violations of the content security policy are logged as errors too.
      page.on('console', (message) => {
        const isRefusal =
          /status of 4\d\d/.test(message.text()) && message.location().url.includes('/api/');
        const isMeant = isRefusal || lostUrls.has(message.location().url);
        if (message.type() === 'error' && !isMeant) faults.push(`Logged: ${message.text()}`);
      });
      page.on('request', (request) => {
        if (![app.url, ...otherHosts].some((host) => request.url().startsWith(host)))
          faults.push(`Left the host: ${request.url()}`);
      });
      await page.goto(address);
      return page;
    },

    /**
     * The next write that matches, or the next `read`, reaches the server, and its answer never comes
     * back. They are told apart because an open page reads its lists again at any moment.
     */
    async loseNextAnswer(page: Page, pattern: string, { read } = { read: false }) {
      let isLost = false;
      await page.route(pattern, async (route) => {
        if (isLost || (route.request().method() === 'GET') !== read) return route.fallback();
        isLost = true;
        lostUrls.add(route.request().url());
        await route.fetch();
        await route.abort('connectionreset');
      });
    },

    /** Requests that match fail as on a broken line, until the function that it gives is called. */
    async cutOff(page: Page, pattern: string) {
      await page.route(pattern, (route) => {
        lostUrls.add(route.request().url());
        return route.abort('connectionreset');
      });
      return () => page.unroute(pattern);
    },

    /** Opens the address as a new user, who is an admin unless `access` says otherwise. */
    async openAs(address: string, access = {}, options: BrowserContextOptions = {}) {
      const user = { name: 'Tester', email: `${randomUUID()}@example.com`, role: 'admin' };
      const { link } = await app.api.ok('POST', '/users', { ...user, ...access });
      const page = await this.open(welcomePath(link.url), options);
      await setPassword(page);
      await page.goto(address);
      return page;
    },
  };
}

export const field = (page: Page, label: string) =>
  page.getByLabel(new RegExp(`^${label}( \\*)?$`)).and(page.locator('input, textarea'));

export const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).click();

export const follow = (page: Page, name: string) =>
  page.getByRole('link', { name, exact: true }).first().click();

/** The last tab stays on screen for a moment after the click. */
export async function chooseTab(page: Page, name: string) {
  await page.getByRole('tab', { name, exact: true }).click();
  await page.getByRole('tab', { name, exact: true, selected: true }).waitFor();
}

export const pressInDialog = (page: Page, name: string) =>
  page.getByRole('dialog').getByRole('button', { name, exact: true }).click();

export const dialogClosed = (page: Page) => page.getByRole('dialog').waitFor({ state: 'detached' });

export async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await field(page, label).fill(value);
}

export async function choose(page: Page, label: string, option: string) {
  await field(page, label).click();
  await page.getByRole('option', { name: option }).click();
}

/** A picker has looked up the name that was typed. Until then, its form cannot be sent. */
export const picked = (page: Page, label: string) =>
  field(page, label).and(page.locator(':valid')).waitFor();

export async function signIn(page: Page, email: string, password = PASSWORD) {
  await fill(page, { Email: email, Password: password });
  await press(page, 'Sign in');
}

/** An invitation or a reset link, on the server under test whatever its public address. */
export const welcomePath = (link: string) => `/welcome${new URL(link).hash}`;

/** On the welcome page. It signs the user in. */
export async function setPassword(page: Page, password = PASSWORD) {
  await fill(page, { Password: password });
  await press(page, 'Set password');
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
}

export async function expectShown(page: Page, text: string | RegExp) {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

/** It ends before the right edge of the screen, once tables have been fitted, which takes a frame. */
export function expectWithinScreen(element: Locator) {
  return eventually(async () => {
    const { x, width } = (await element.boundingBox())!;
    expect(x + width).toBeLessThan(element.page().viewportSize()!.width);
  });
}

/** The field is marked as wrong, and a screen reader would read the reason with it. */
export async function expectErrorBeside(page: Page, label: string, reason: RegExp) {
  const input = field(page, label);
  await page.getByText(reason).waitFor();
  const ids = ((await input.getAttribute('aria-describedby')) ?? '').split(' ');
  const texts = await page.locator(ids.map((id) => `[id="${id}"]`).join()).allTextContents();
  expect(texts.join(' ')).toMatch(reason);
}

/** Once it has loaded, the page has no serious axe finding in light or in dark. */
export async function expectAccessible(page: Page) {
  await page.waitForFunction(() => !document.querySelector('[aria-busy=true], [data-loading]'));
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-mantine-color-scheme=${colorScheme}]`).waitFor();
    // Colours that are still changing would be measured half way.
    await page.waitForFunction(() =>
      document.getAnimations().every(({ playState }) => playState !== 'running'),
    );
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ['violations'] })
      .analyze();
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) =>
        nodes.map((node) => `${colorScheme} ${id}: ${node.html} ${node.failureSummary}`),
      );
    expect(serious).toEqual([]);
  }
}

export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), follow(page, name)]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}
