import { useApp } from '@test/app';
import { csv, upload } from '@test/bank';
import { expectAccessible, expectShown, press, useConsole } from '@test/console';
import { openBooks, SELLER } from '@test/finance';
import { putBids, putItems } from '@test/items';
import type { Page } from 'playwright-core';

const app = useApp();
const web = useConsole(app);

jest.setTimeout(240_000);

const long = (word: string, length = 200) => word.repeat(length).slice(0, length);

/** Runs in the page. Names what sticks out sideways, and each amount that is broken across lines. */
function layoutFaults() {
  const faults = [document.documentElement, ...document.querySelectorAll('.table-scroll')]
    .filter((element) => element.scrollWidth > element.clientWidth)
    .map((element) => `${element.ariaLabel ?? 'The page'} is too wide`);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    for (const { 0: amount, index } of text.textContent!.matchAll(/−?IDR\s[\d,.]*\d/g)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + amount.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => top));
      if (lines.size > 1) faults.push(`${amount} is broken`);
    }
  }
  return faults;
}

/** A table is measured a frame after it changes, so a fault counts only if the page never settles. */
async function lastingFaults(page: Page) {
  let faults: string[] = [];
  for (let frame = 0, soundFrames = 0; frame < 100; frame++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const found = await page.evaluate(layoutFaults);
    if (found.length > 0) [faults, soundFrames] = [found, 0];
    else if (++soundFrames === 5) return [];
  }
  return faults;
}

it('keeps amounts in the billions whole and in view beside long names', async () => {
  const { api } = app;
  await api.ok('PUT', '/seller', SELLER);
  const name = long('Nusantara');
  const books = await openBooks(api, {
    name,
    currency: 'IDR',
    account: { credit_limit: '90000000000' },
    campaign: { name: long('Kampanye'), rate: '10000000', budget_total: '90000000000' },
  });
  const item = long('sku', 80);
  await putItems(api, books.id, [item]);
  await putBids(api, books.campaignId, { [item]: null });
  await books.click({ id: 'click-1', quantity: 581, item, placement: long('search', 60) });
  const fee = { amount: '12345678900', description: long('Studio'), invoice_now: true };
  const { invoice_id } = (await books.post('fees', fee)).body;
  await books.discount(invoice_id, '1010000000');
  await api.pay(books.id, '1500000000', { reference: long('TRX', 100), invoice_id });
  const { payment_reference: text } = await books.account();
  const date = new Date().toISOString().slice(0, 10);
  await upload(api, csv([{ date, amount: '2020000000', currency: 'IDR', text, payer: name }]));

  const page = await web.openAs('/');
  for (const [address, amount] of [
    ['/campaigns', '90,000,000,000.00'],
    [`/campaigns/${books.campaignId}`, '10,000,000.00'],
    [books.path, '1,500,000,000.00'],
    [`${books.path}/statement`, '1,010,000,000.00'],
    [`${books.path}/ledger`, '1,010,000,000.00'],
    [`${books.path}/event?id=click-1`, '5,810,000,000.00. All of it was billed'],
    [`/invoices/${invoice_id}`, '1,500,000,000.00'],
    ['/invoices/receivables', '7,815,678,900.00'],
    [`/invoices/sales?from=2026-01-01&to=${date}`, '12,345,678,900.00'],
    ['/bank/booked', '2,020,000,000.00'],
  ] as const) {
    await page.goto(address);
    for (const width of [1280, 360]) {
      await page.setViewportSize({ width, height: 740 });
      await expectShown(page, `IDR ${amount}`);
      await page.waitForFunction(() => !document.querySelector('[aria-busy=true]'));
      const faults = await lastingFaults(page);
      expect({ address, width, faults }).toEqual({ address, width, faults: [] });
    }
  }

  // A stacked table is still a table to a screen reader, and has columns again when there is room.
  const header = page.getByRole('columnheader', { name: 'Amount' });
  await page.locator('[data-stacked]').filter({ has: header }).waitFor();
  await expectAccessible(page);
  await page.setViewportSize({ width: 1280, height: 740 });
  await page.locator('[data-stacked]').waitFor({ state: 'detached' });

  await books.writeOff(invoice_id, { amount: '1' });
  await page.goto(`/invoices/${invoice_id}`);
  await press(page, 'Reissue');
  await expectShown(page, 'This cannot be done now');
});
