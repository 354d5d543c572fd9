import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { DELIVERY_STATES } from '@adtill/kernel';
import type { Browser, Page } from 'playwright-core';
import { ApiClient } from '../test/support/api-client';
import { launchBrowser } from '../test/support/browser';
import { fillMarketplace } from './console-data';
import type { Bench } from './main';
import { median } from './measure';
import { MAIN, setStage } from './stage';

const ROW = 'main tbody tr';

/** Each address, with what it must show. The demo may have no campaign in some state. */
const PAGES: { address: string; shows: string[]; mayBeEmptyInDemo?: boolean }[] = [
  { address: '/', shows: ['main .recharts-surface', 'main [aria-label^="See all:"]'] },
  ...[
    '/advertisers',
    '/advertisers?search=ho',
    '/campaigns',
    '/campaigns?search=boots',
    '/invoices',
    '/invoices?status=overdue',
    '/invoices/receivables',
    '/reports',
    '/settings/audit',
  ].map((address) => ({ address, shows: [ROW] })),
  ...DELIVERY_STATES.map((state) => ({
    address: `/campaigns?status=${state}`,
    shows: [ROW],
    mayBeEmptyInDemo: true,
  })),
];

/** Loads each page on the demo and on a large marketplace in turn, so that a slow spell hits both. */
export async function benchConsole({ card, rounds }: Bench) {
  const [stage, browser] = [await setStage(), await launchBrowser()];
  const demo = startDemo();
  try {
    const [demoApi] = await Promise.all([demo.api, fillMarketplace(stage)]);
    const [small, large] = [await signIn(browser, demoApi), await signIn(browser, stage.admin)];
    for (const { address, shows, mayBeEmptyInDemo } of PAGES) {
      console.error(`  ${address}`);
      const times = { small: [] as number[], large: [] as number[] };
      for (let round = 0; round <= rounds; round++) {
        times.small.push(await load(small, address, mayBeEmptyInDemo ? ['main h1'] : shows));
        times.large.push(await load(large, address, shows));
      }
      // The first load fetches the page's code.
      const [smallMs, largeMs] = [median(times.small.slice(1)), median(times.large.slice(1))];
      const figures = `${Math.round(largeMs)} ms ÷ ${Math.round(smallMs)} ms`;
      card.under(`Console, ${address}, large ÷ demo (${figures})`, largeMs / smallMs, 2);
    }
  } finally {
    await browser.close();
    await Promise.all([demo.stop(), stage.clear()]);
  }
}

function startDemo() {
  const env = { ...process.env, PORT: '0' };
  const child = spawn(process.execPath, [MAIN, 'demo'], {
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'close');
  async function readBanner() {
    let banner = '';
    for await (const line of createInterface(child.stdout)) {
      const found = /running at (\S+).*API key +(\S+)/s.exec((banner += `${line}\n`));
      if (found) return new ApiClient(found[1]!, found[2]);
    }
    throw new Error('The demo did not start');
  }
  return { api: readBanner(), stop: () => (child.kill(), exited) };
}

async function signIn(browser: Browser, api: ApiClient) {
  const user = { name: 'Benchmark', email: 'benchmark@example.com', role: 'admin' };
  const { link } = await api.ok('POST', '/users', user);
  const page = await browser.newPage({ baseURL: api.url, reducedMotion: 'reduce' });
  await page.goto(`/welcome${new URL(link.url).hash}`);
  await page.locator('input[type=password]').fill(randomUUID());
  await page.getByRole('button', { name: 'Set password' }).click();
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
  await page.goto('about:blank');
  return page;
}

/** Milliseconds from the start of navigation until the data is shown, and the last request has ended. */
async function load(page: Page, address: string, selectors: string[]) {
  await page.goto(address, { waitUntil: 'commit' });
  const shown = await page.waitForFunction(
    (wanted) =>
      wanted.every((selector) => document.querySelector(selector)) &&
      !document.querySelector('[aria-busy=true]') &&
      performance.now(),
    selectors,
  );
  const shownAt = Number(await shown.jsonValue());
  await page.waitForLoadState('networkidle');
  const answeredAt = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ startTime, duration }) => startTime + duration),
  );
  // So that an error cannot pass for speed.
  const alerts = await page.locator('main [role=alert]').allTextContents();
  if (alerts.length > 0) throw new Error(`${address} shows: ${alerts.join()}`);
  // An open page keeps reading, which would slow the other.
  await page.goto('about:blank');
  return Math.max(shownAt, ...answeredAt);
}
