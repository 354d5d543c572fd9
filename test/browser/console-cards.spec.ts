import { Jobs } from '@adtill/platform';
import { collect } from '@test/activity';
import { useApp } from '@test/app';
import { payByCard, useStripe } from '@test/cards';
import {
  choose,
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  fill,
  follow,
  MARKUP,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { openBooks, SELLER } from '@test/finance';
import { startSmtp, type Smtp } from '@test/smtp';
import { CARDS, DECLINE } from '@test/stripe';
import { until } from '@test/waiting';
import type { Page } from 'playwright-core';

jest.setTimeout(240_000);

const { stripe, settings } = useStripe();
const otherHosts: string[] = [];
let smtp: Smtp;
beforeAll(async () => {
  smtp = await startSmtp();
  Object.assign(settings, smtp.settings);
  otherHosts.push(stripe.url);
});
const app = useApp({}, settings);
const web = useConsole(app, otherHosts);
beforeAll(async () => {
  await collect(app);
  app.nest.get(Jobs).start();
  await app.api.ok('PUT', '/seller', { ...SELLER, iban: 'DE89370400440532013000' });
});
beforeEach(() => void (stripe.sendTo = () => app.url));
afterAll(() => smtp.stop());

async function arrive(books: { id: string; path: string }) {
  const seller = { email: `ada@${books.id}.test`, name: 'Ada', role: 'manager' };
  const page = await web.open(
    (await app.api.ok('POST', `${books.path}/sign-in-links`, seller)).url,
  );
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
  return page;
}

async function payAtStripe(page: Page, number = CARDS.good) {
  await fill(page, { 'Card number': number });
  await press(page, 'Pay');
}

it('a seller arrives by a sign-in link, tops up, sees its campaign run and gets its invoice by mail', async () => {
  const address = 'accounts@shop.test';
  const books = await openBooks(app.api, {
    name: MARKUP,
    account: { tax_rate: '19', billing_email: address },
  });
  const page = await arrive(books);
  await page.goto(`/campaigns/${books.campaignId}`);
  await expectShown(page, 'Out of funds');
  await press(page, 'Add funds');
  await fill(page, { Amount: '0.10' });
  await pressInDialog(page, 'Pay by card');
  await expectErrorBeside(page, 'Amount', /Must be at least €0.50/);
  await expectAccessible(page);
  await fill(page, { Amount: '119' });
  await pressInDialog(page, 'Pay by card');

  await expectShown(page, `Advertising funds for ${MARKUP}`);
  await payAtStripe(page, CARDS.declined);
  await expectShown(page, DECLINE.message);
  await payAtStripe(page);
  await expectShown(page, '€119.00 was added to the account');
  await expectAccessible(page);
  await follow(page, 'Your campaigns');
  await follow(page, 'Spring');
  await expectShown(page, 'Running');

  await books.click({ quantity: 40, occurred_at: '2026-02-10T12:00:00Z' });
  await books.close('2026-02');
  const [{ number }] = await books.invoices();
  const mailAbout = (subject: string) =>
    smtp.to(address).find((mail) => mail.subject!.includes(subject));
  const receipts = () => smtp.to(address).filter(({ text }) => text!.includes('119.00'));
  await until(() => mailAbout(number) && receipts().length > 0);
  expect(mailAbout(number)!.attachments.map(({ contentType }) => contentType)).toEqual([
    'application/pdf',
    'application/xml',
  ]);
  expect(receipts()).toHaveLength(1);
  await follow(page, 'Invoices');
  await follow(page, number);
  await page.getByRole('heading', { name: `Invoice ${number}` }).waitFor();
  await expectShown(page, stripe.paid(books.id)[0].id);
  expect(await books.invoices()).toMatchObject([{ total: '47.60', status: 'paid' }]);
  expect(await app.verify()).toEqual([]);
});

it('pays an invoice by card, although Stripe’s notice never comes', async () => {
  stripe.sendTo = null;
  const books = await openBooks(app.api, { account: { credit_limit: '500' } });
  const fee = { amount: '80', description: 'Newsletter', invoice_now: true };
  const { invoice_id } = (await books.post('fees', fee)).body;
  const page = await arrive(books);
  await page.goto(`/invoices/${invoice_id}`);
  await press(page, 'Pay by card');
  await follow(page, 'Back');
  await press(page, 'Pay by card');
  await payAtStripe(page);
  await expectShown(page, '€80.00 was added to the account');
  // The button would come with the advertiser's card, and the page that is left names the payment too.
  await Promise.all([page.waitForResponse('**/card'), follow(page, 'An invoice')]);
  await page.getByRole('cell', { name: stripe.paid(books.id)[0].id }).waitFor();
  expect(await page.getByRole('button', { name: 'Pay by card' }).count()).toBe(0);
  expect((await app.api.ok('GET', `/card-payments?advertiser_id=${books.id}`)).data).toHaveLength(
    1,
  );
});

it('saves a card, consents to automatic top-up, and is told when a decline stops it', async () => {
  const address = 'top-ups@shop.test';
  const books = await openBooks(app.api, { account: { billing_email: address } });
  const page = await arrive(books);
  await follow(page, 'Funds');
  await page.getByRole('tab', { name: 'Card' }).click();
  await press(page, 'Save a card');
  await fill(page, { Amount: '10' });
  await pressInDialog(page, 'Pay by card');
  await payAtStripe(page);
  await expectShown(page, 'was added to the account');
  await follow(page, 'Automatic top-up');

  await press(page, 'Set up');
  await fill(page, { 'When funds are below': '20', Charge: '50', 'Monthly limit': '40' });
  await pressInDialog(page, 'Turn on');
  await expectShown(page, 'The card is charged only if you agree.');
  await page.getByRole('checkbox', { name: /I agree that Visa 4242/ }).check();
  await pressInDialog(page, 'Turn on');
  await expectErrorBeside(page, 'Monthly limit', /at least the amount/);
  await expectAccessible(page);
  await fill(page, { 'Monthly limit': '200' });
  await pressInDialog(page, 'Turn on');
  await dialogClosed(page);
  await until(async () => (await books.account()).balance === '60.00');

  await page.getByRole('button', { name: 'Change', exact: true }).click();
  await page.getByRole('checkbox', { name: /I agree/ }).check();
  await app.api.ok('DELETE', `${books.path}/auto-top-up`);
  await pressInDialog(page, 'Turn on');
  await expectShown(page, 'has changed since you opened this: it is off now. Replace that?');
  await page.getByLabel('Yes, that is what I mean').check();
  await pressInDialog(page, 'Turn on');
  await dialogClosed(page);

  stripe.cards.get(stripe.paid(books.id)[0].payment_method as string)!.declines = DECLINE;
  await books.click({ quantity: 50 });
  await until(() => smtp.to(address).some(({ text }) => text!.includes(DECLINE.message)));
  await page.goto('/');
  await page.getByRole('link', { name: /Automatic top-up/ }).click();
  await expectShown(page, 'Automatic top-up has stopped');
  await expectShown(page, '€50.00 of €200.00');
  await expectAccessible(page);
  await press(page, 'Remove');
  await pressInDialog(page, 'Remove card');
  await expectShown(page, 'There is none.');
});

it('shows finance each card payment with its refunds and disputes, and money that was not booked', async () => {
  stripe.sendTo = null;
  const books = await openBooks(app.api, { name: 'Globex' });
  const { intent } = await payByCard(app.api, stripe, books.id, { amount: '100' });
  const stray = await payByCard(app.api, stripe, books.id, { amount: '7' }, { currency: 'usd' });
  stripe.refund(intent.id, 1_000);
  stripe.dispute(intent.id, { amount: 2_500 });

  const page = await web.openAs('/', { role: 'finance' });
  await page.getByRole('link', { name: /A card payment of/ }).click();
  await expectShown(page, 'This advertiser’s account is in EUR, not in USD.');
  stripe.refund(stray.intent.id);
  await press(page, 'Ask Stripe now');
  await expectShown(page, '$0.00 of the payment is kept.');

  await follow(page, 'Card payments');
  await page
    .getByRole('row', { name: /Globex.*100\.00/ })
    .getByRole('link')
    .click();
  await press(page, 'Ask Stripe now');
  await expectShown(page, '€65.00 of the payment is kept.');
  await expectAccessible(page);
  await follow(page, 'Card payments');
  await expectShown(page, 'Dispute: needs response');
  await expectAccessible(page);
  await choose(page, 'Status', 'Not booked');
  await expectShown(page, 'No card payment matches');
});
