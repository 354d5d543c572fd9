import { BillingPort } from '@adtill/billing';
import { UnavailableError } from '@adtill/kernel';
import {
  dialogClosed,
  expectAccessible,
  expectShown,
  expectWithinScreen,
  field,
  fill,
  MARKUP,
  PHONE,
  press,
  useConsole,
} from '@test/console';
import { useFinanceApp } from '@test/finance-app';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const { app, open, invoiced } = useFinanceApp();
const web = useConsole(app);

const BOX = 'Name, number or id';
const option = (page: Page, name: string | RegExp) => page.getByRole('option', { name });

async function search(page: Page, text: string) {
  await dialogClosed(page);
  await page.keyboard.press('Control+K');
  await page.locator(`[aria-label="${BOX}"]:focus`).waitFor();
  await page.keyboard.insertText(text);
}

it('takes an operator to any record by keyboard, and says what it could not search', async () => {
  const { books, number } = await invoiced({
    name: 'Café Müller',
    account: { legal_name: 'O’Brien KG' },
    campaign: { name: `Müller ${MARKUP}` },
  });
  await books.click({ id: 'click/1?' });
  for (let n = 1; n <= 6; n++) await books.addCampaign({ name: `ΟΔΟΣ ${n}` });
  const page = await web.openAs('/campaigns');
  await page.getByRole('heading', { name: 'Campaigns' }).waitFor();

  await search(page, 'muller ');
  await option(page, MARKUP).waitFor();
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: MARKUP }).waitFor();

  await search(page, 'click/1?');
  await page.keyboard.press('Enter');
  await expectShown(page, 'All of it was billed.');
  expect(await field(page, 'Event id').inputValue()).toBe('click/1?');

  await search(page, "o'brien");
  await option(page, /Café Müller O’Brien KG/).waitFor();
  await option(page, number).click();
  await page.getByRole('heading', { name: `Invoice ${number}` }).waitFor();

  await search(page, 'οδος');
  await option(page, 'All campaigns that match').click();
  await page.getByRole('link', { name: 'ΟΔΟΣ 1' }).waitFor();
  expect(await page.locator('tbody tr').count()).toBe(6);

  jest
    .spyOn(app.nest.get(BillingPort), 'search')
    .mockRejectedValueOnce(new UnavailableError('service_unavailable', 'Down'));
  await search(page, number);
  await expectShown(page, 'could not search invoices, credit notes and events just now');
  expect(await page.getByText('Nothing matches').count()).toBe(0);
  // The console tries three times by itself.
  for (let n = 0; n < 3; n++) await web.loseNextAnswer(page, '**/search?*', { read: true });
  await fill(page, { [BOX]: 'cafe' });
  await press(page, 'Try again');
  await option(page, /^Café Müller/).waitFor();
  await field(page, BOX).press('Escape');
  await dialogClosed(page);

  await page.goto('/invoices');
  await fill(page, { Advertiser: 'cafe muller' });
  await page.keyboard.press('Enter');
  await page.waitForURL(`/invoices?advertiser=${books.id}`);
});

it('finds only an advertiser’s own, on a phone', async () => {
  const own = await open({ campaign: { name: `Straße ${'x'.repeat(120)}` } });
  await open({ name: 'Rival', campaign: { name: 'Strasse of a rival' } });
  const page = await web.openAs(
    '/',
    { role: 'viewer', advertiser_id: own.id },
    { viewport: PHONE, hasTouch: true },
  );
  await page.getByRole('button', { name: 'Search' }).tap();
  await fill(page, { [BOX]: 'rival' });
  await expectShown(page, 'Nothing matches');
  await fill(page, { [BOX]: 'STRASSE' });
  await expectWithinScreen(option(page, 'Straße'));
  expect(await page.getByRole('option').count()).toBe(1);
  await option(page, 'Straße').tap();
  await page.waitForURL(`/campaigns/${own.campaignId}`);
});
