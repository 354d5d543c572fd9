import { BillingPort } from '@adtill/billing';
import { useApp } from '@test/app';
import {
  choose,
  chooseTab,
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  field,
  fill,
  follow,
  MARKUP,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { openBooks, SELLER } from '@test/finance';

jest.setTimeout(240_000);

const app = useApp();
const web = useConsole(app);

beforeAll(() =>
  app.api.ok('PUT', '/seller', {
    ...SELLER,
    iban: 'DE89370400440532013000',
    payment_instructions: MARKUP,
  }),
);

async function linkFor(books, role = 'manager') {
  const seller = { email: `${role}@${books.id}.test`, name: 'Ada', role };
  const { pathname, hash } = new URL(
    (await app.api.ok('POST', `${books.path}/sign-in-links`, seller)).url,
  );
  return pathname + hash;
}

it('lets a seller in by a link, and shows how to add funds wherever they lack', async () => {
  const books = await openBooks(app.api);
  const { reference } = (await books.account()).how_to_pay;
  const link = await linkFor(books);
  const page = await web.open(link);
  await expectShown(page, 'Your campaigns need funds');
  expect(page.url()).toBe(`${app.url}/`);

  for (const address of ['/', `/campaigns/${books.campaignId}`, books.path]) {
    await page.goto(address);
    await press(page, 'Add funds');
    for (const text of [reference, 'DE89 3704 0044 0532 0130 00', MARKUP])
      await expectShown(page, text);
  }
  await expectAccessible(page);

  await app.api.pay(books.id, '10');
  await books.click({ quantity: 9 });
  await page.goto('/');
  await expectShown(page, 'Your funds are running low');
  await press(page, 'Account of Ada');
  await page.getByRole('menuitem', { name: 'Sign out' }).waitFor();
  expect(await page.getByRole('menuitem', { name: 'Change password' }).count()).toBe(0);

  const again = await web.open(link);
  await expectShown(again, 'This link no longer works');
  await expectAccessible(again);
  await again.goto(await linkFor(books, 'viewer'));
  await follow(again, 'Funds');
  await chooseTab(again, 'Billing details');
  await expectShown(again, reference);
  expect(await again.getByRole('button', { name: 'Edit billing details' }).count()).toBe(0);
});

it('lets a seller change its address and billing email, but not clear them', async () => {
  const books = await openBooks(app.api, { account: { billing_email: 'old@shop.test' } });
  const page = await web.open(await linkFor(books));
  await follow(page, 'Funds');
  await chooseTab(page, 'Billing details');
  await press(page, 'Edit billing details');
  await fill(page, { Street: 'Neue Straße 5', 'Billing email': '' });
  expect(await field(page, 'Legal name').count()).toBe(0);
  await pressInDialog(page, 'Save');
  await expectErrorBeside(page, 'Billing email', /Fill this in/);
  await expectAccessible(page);
  await fill(page, { 'Billing email': 'new@shop.test' });
  await pressInDialog(page, 'Save');
  await dialogClosed(page);
  expect(await books.account()).toMatchObject({
    address: { street: 'Neue Straße 5' },
    billing_email: 'new@shop.test',
  });
});

it('shows finance a card payment with its refund, and offers no way to take it out again', async () => {
  const books = await openBooks(app.api);
  const billing = app.nest.get(BillingPort);
  const card: any = { advertiserId: books.id, currency: 'EUR', reference: 'pi_1', invoiceId: null };
  await billing.bookPayments([{ ...card, channel: 'card', amount: '50', method: 'Visa 4242' }]);
  await billing.bookCardAdjustments([
    { ...card, kind: 'card_refund', amount: '20', paymentReference: 'pi_1' },
  ]);
  const page = await web.openAs(books.path, { role: 'finance' });
  await expectShown(page, /20\.00.* refunded/);
  expect(await page.getByRole('button', { name: /^Void/ }).count()).toBe(0);

  await press(page, 'Record payment');
  await fill(page, { Amount: '5', Reference: 'payout-1' });
  await choose(page, 'Received through', 'Marketplace payout');
  await pressInDialog(page, 'Record payment');
  await dialogClosed(page);
  await page.goto(`${books.path}/refunds`);
  await press(page, 'Record refund');
  await fill(page, { Amount: '20' });
  await page.getByRole('checkbox').check();
  await pressInDialog(page, 'Record refund');
  await expectShown(page, 'This advertiser has paid by card');

  // The postings count for the advertiser's day, which may not have begun in the browser's zone.
  await page.goto(`/invoices/trial-balance?to=${new Date().toISOString().slice(0, 10)}`);
  for (const account of ['Card clearing', 'Netting clearing']) await expectShown(page, account);
});
