import {
  chooseTab,
  dialogClosed,
  expectAccessible,
  expectShown,
  expectWithinScreen,
  field,
  fill,
  follow,
  picked,
  press,
  pressInDialog,
  useConsole,
  welcomePath,
} from '@test/console';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';
import type { Page, Route } from 'playwright-core';

jest.setTimeout(240_000);

const { app, open, invoiced } = useFinanceApp();
const web = useConsole(app);

const FEE = { Amount: '50', Description: 'Banner' };

const tick = (page: Page) => page.getByRole('dialog').getByRole('checkbox').last().check();
const inDialog = (page: Page, text: string | RegExp) =>
  page.getByRole('dialog').getByText(text).waitFor();

async function enterFee(page: Page, values = FEE) {
  await fill(page, values);
  await tick(page);
  await pressInDialog(page, 'Charge fee');
}

async function cancel(page: Page) {
  await pressInDialog(page, 'Cancel');
  await dialogClosed(page);
}

/** The next POST that matches waits, before it reaches the server, for what the test does with it. */
async function holdNext(page: Page, pattern: string) {
  let hold: ((route: Route) => void) | null = null;
  const held = new Promise<Route>((resolve) => (hold = resolve));
  await page.route(pattern, (route) => {
    if (!hold || route.request().method() !== 'POST') return route.fallback();
    hold(route);
    hold = null;
  });
  return { route: held };
}

async function openTab(page: Page, address: string) {
  const opened = page.context().waitForEvent('page');
  await page.evaluate((url) => void window.open(url, '_blank', 'noopener'), address);
  return opened;
}

describe('a request that gets no answer', () => {
  it('is charged once after Cancel or a reload, and a separate fee is still possible', async () => {
    const books = await open({ funds: '500' });
    const page = await web.openAs(`${books.path}/fees`, { role: 'finance' });
    await press(page, 'Charge fee');
    await web.loseNextAnswer(page, '**/fees');
    await enterFee(page);
    await inDialog(page, /A fee of €50\.00 is booked as FEE-/);
    await expectAccessible(page);
    await cancel(page);
    await page.getByRole('cell', { name: 'Banner' }).waitFor();

    await page.reload();
    await expectShown(page, 'It went through. A fee of €50.00 is booked');
    await press(page, 'Charge fee');
    await enterFee(page, { ...FEE, Description: 'A banner' });
    await page.locator('[aria-invalid=true]').and(field(page, 'Reference')).waitFor();
    await cancel(page);
    await press(page, 'Charge fee');
    await enterFee(page);
    await expectShown(page, 'recorded before, so nothing was added');
    await dialogClosed(page);
    expect(await books.list('fees')).toHaveLength(1);

    await press(page, 'Charge fee');
    await web.loseNextAnswer(page, '**/fees');
    await enterFee(page);
    await pressInDialog(page, 'Enter another fee');
    await pressInDialog(page, 'Charge fee');
    await dialogClosed(page);
    expect(await books.list('fees')).toHaveLength(3);
  });

  it('counts once if it arrives only after it was entered again in another tab', async () => {
    const books = await open({ funds: '500' });
    const page = await web.openAs(`${books.path}/fees`, { role: 'finance' });
    const other = await openTab(page, page.url());
    await press(other, 'Charge fee');
    const held = await holdNext(page, '**/fees');
    await press(page, 'Charge fee');
    await enterFee(page);
    const delayed = (await held.route).request().postDataJSON();
    await page.reload();
    await expectShown(page, `Nothing is booked as ${delayed.reference} so far`);

    await enterFee(other);
    await inDialog(other, 'Nothing is booked so far');
    await pressInDialog(other, 'Charge fee');
    await expectShown(other, 'Fee charged');
    expect((await books.post('fees', delayed)).status).toBe(200);
    expect(await books.list('fees')).toHaveLength(1);
  });

  it('is not booked again under another reference without a question', async () => {
    const books = await open({ funds: '500' });
    const page = await web.openAs(`${books.path}/fees`, { role: 'finance' });
    await press(page, 'Charge fee');
    await web.loseNextAnswer(page, '**/fees');
    await enterFee(page);
    await inDialog(page, 'It went through');
    await fill(page, { Reference: 'banner' });
    await pressInDialog(page, 'Charge fee');
    await inDialog(page, 'Is this another fee?');
    expect(await books.list('fees')).toHaveLength(1);

    await page.clock.setFixedTime('2026-12-10T12:00:00Z');
    await page.goto(`${books.path}/payments`);
    const record = async (Reference: string) => {
      await page.getByRole('button', { name: 'Record payment' }).first().click();
      await fill(page, { Amount: '20', Reference });
      await pressInDialog(page, 'Record payment');
    };
    await web.loseNextAnswer(page, '**/payments');
    await record('Wire 7');
    await inDialog(page, 'It went through');
    await cancel(page);
    await record('Wire no. 7');
    await inDialog(page, 'Is this another payment?');
    expect(await books.account()).toMatchObject({ balance: '470.00' });
    await tick(page);
    await pressInDialog(page, 'Record payment');
    await dialogClosed(page);
    expect(await books.account()).toMatchObject({ balance: '490.00' });
  });

  it('is looked up, whatever money it moves', async () => {
    const { books, id, number } = await invoiced();
    const invoice = `/invoices/${id}`;
    const page = await web.openAs('/', { role: 'finance' });
    const start = async (address: string, button: string, values: Record<string, string>) => {
      await page.goto(address);
      await page.getByRole('button', { name: button, exact: true }).first().click();
      await fill(page, values);
    };
    const expectFound = async (route: string, button: string, booked: string) => {
      if (route !== 'payments') await tick(page);
      await web.loseNextAnswer(page, `**/${route}`);
      await pressInDialog(page, button);
      await inDialog(page, `${booked} is booked as`);
    };
    await start(`${books.path}/credit`, 'Grant credit', { Amount: '5' });
    await inDialog(page, 'Let campaigns spend €5.00 at once.');
    await expectFound('promo-credits', 'Grant credit', 'A credit of €5.00');
    await start(invoice, 'Issue credit note', { Amount: '10', Reason: 'Late start' });
    await expectFound('credit-notes', 'Issue credit note', 'A credit note of €10.00');
    await start(`${books.path}/event?id=a`, 'Reverse this event', { Reason: 'Bots' });
    await pressInDialog(page, 'Preview');
    await inDialog(page, 'Reverse 1 event.');
    await expectFound('reversals', 'Reverse events', 'A reversal of €60.00');
    await cancel(page);
    await page.getByRole('button', { name: 'Reverse this event' }).waitFor({ state: 'detached' });
    await start(invoice, 'Reissue', { Reason: 'Wrong name' });
    await expectFound('reissue', 'Reissue invoice', `A reissue of ${number}`);
    const [, replacement] = await books.invoices();
    await start(`/invoices/${replacement.id}`, 'Write off', { Amount: '2', Reason: 'Wire' });
    await page.getByRole('radio', { name: 'Bank fee' }).check();
    await expectFound('write-offs', 'Write off', 'A write-off of €2.00');
    const payment = { Amount: '300', Reference: 'wire', 'Received on': '2026-12-09' };
    await page.clock.setFixedTime('2026-12-10T12:00:00Z');
    await start(`/invoices/${replacement.id}`, 'Record payment', payment);
    await expectFound('payments', 'Record payment', 'A payment of €300.00');
    await start(`${books.path}/refunds`, 'Record refund', { Amount: '7' });
    await expectFound('refunds', 'Record refund', 'A refund of €7.00');
  });
});

it('names a dialog’s advertiser, shows a refusal after it is closed, and closes it on Back', async () => {
  const books = await open({ name: 'Café Müller', funds: '10' });
  const page = await web.openAs(books.path, { role: 'finance' });
  await chooseTab(page, 'Fees');
  await press(page, 'Charge fee');
  await inDialog(page, 'For Café Müller');
  const refused = await holdNext(page, '**/fees');
  await enterFee(page);
  await cancel(page);
  await (await refused.route).continue();
  await page.getByRole('alert').filter({ hasText: 'The form that you closed' }).waitFor();

  // A late success must leave the next dialog alone.
  await press(page, 'Charge fee');
  const accepted = await holdNext(page, '**/fees');
  await enterFee(page, { ...FEE, Amount: '5' });
  await cancel(page);
  await press(page, 'Charge fee');
  await (await accepted.route).continue();
  await inDialog(page, 'It went through');
  await fill(page, { Amount: '1' });

  await page.goBack();
  await dialogClosed(page);
  expect(await books.list('fees')).toMatchObject([{ amount: '5.00' }]);
});

it('closes a dialog when another person signs in', async () => {
  const books = await open();
  const page = await web.openAs(`${books.path}/fees`, { role: 'finance' });
  await press(page, 'Charge fee');
  await inDialog(page, 'Charge this');
  const user = { name: 'Other', email: 'other@example.com', role: 'admin' };
  const { link } = await app.api.ok('POST', '/users', user);
  const other = await openTab(page, welcomePath(link.url));
  await fill(other, { Password: 'a long enough password' });
  await press(other, 'Set password');
  await page.getByRole('button', { name: 'Account of Other' }).waitFor();
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('issues the invoices that were confirmed, or none and a new preview', async () => {
  const books = await open({ name: 'Tea House', account: { credit_limit: '500' } });
  await books.click({ quantity: 10, ...NOVEMBER });
  const address = `/invoices/close?month=2026-11&advertiser=${books.id}`;
  const page = await web.openAs(address, { role: 'finance' });
  await press(page, 'Close November 2026');
  await inDialog(page, 'This issues 1 invoice (€10.00) for Tea House');
  await books.click(NOVEMBER);
  await pressInDialog(page, 'Close and issue');
  await expectShown(page, 'Nothing was issued');
  expect(await books.invoices()).toEqual([]);

  await press(page, 'Close November 2026');
  await inDialog(page, '1 invoice (€11.00)');
  await web.loseNextAnswer(page, '**/invoice-runs');
  await pressInDialog(page, 'Close and issue');
  await expectShown(page, 'The close got no answer');
  await expectShown(page, 'the month is already closed');
  await follow(page, 'Invoices');
  expect(await books.invoices()).toMatchObject([{ total: '11.00' }]);
});

it('closes once on a double click, though the fading question is still there', async () => {
  const books = await open({ account: { credit_limit: '500' } });
  await books.click(NOVEMBER);
  const address = `/invoices/close?month=2026-11&advertiser=${books.id}`;
  const page = await web.openAs(address, { role: 'finance' }, { reducedMotion: 'no-preference' });
  const closes: unknown[] = [];
  page.on('request', (request) => {
    if (request.postData()?.includes('preview_token')) closes.push(request);
  });
  await press(page, 'Close November 2026');
  await page.getByRole('button', { name: 'Close and issue' }).dblclick();
  await expectShown(page, /1 invoice issued|Nothing was issued/);
  expect(closes).toHaveLength(1);
});

it('shows a reversal again if more events have come, and asks anew', async () => {
  const books = await open({ funds: '100', campaign: { name: 'Tea' } });
  await books.click(NOVEMBER);
  const page = await web.openAs(`${books.path}/reversals`, { role: 'finance' });
  await press(page, 'Reverse events');
  await fill(page, { Campaign: 'Tea', From: '2026-11-01', To: '2026-11-30', Reason: 'Bots' });
  await picked(page, 'Campaign');
  await pressInDialog(page, 'Preview');
  await page.getByLabel('Reverse 1 event.').check();
  await books.click(NOVEMBER);
  await pressInDialog(page, 'Reverse events');
  await inDialog(page, 'changed since the preview');
  expect(await page.getByLabel('Reverse 2 events.').isChecked()).toBe(false);
  expect(await books.list('reversals')).toEqual([]);
  await tick(page);
  await pressInDialog(page, 'Reverse events');
  await expectShown(page, 'reversed 2 events and gave back €2.00');
});

it('asks about an old payment, and shows a grant’s amount on a phone', async () => {
  const books = await open();
  await books.post('promo-credits', { amount: '1234.50', expires_on: '2027-03-01' });
  await books.click();
  const viewport = { width: 375, height: 700 };
  const page = await web.openAs(`${books.path}/credit`, { role: 'finance' }, { viewport });
  const granted = page
    .getByRole('row', { name: /Until 1 Mar 2027/ })
    .getByRole('cell', { name: '€1,234.50 €1,233.50 left' });
  await expectWithinScreen(granted);

  await page.goto(`${books.path}/payments`);
  await page.getByRole('button', { name: 'Record payment' }).first().click();
  await fill(page, { Amount: '20', Reference: 'wire', 'Received on': '2006-12-01' });
  await pressInDialog(page, 'Record payment');
  await inDialog(page, 'This payment is dated 1 Dec 2006');
  expect(await books.list('payments')).toEqual([]);
  await page.getByLabel('Yes, that is what I mean').check();
  await pressInDialog(page, 'Record payment');
  await dialogClosed(page);
  expect(await books.list('payments')).toMatchObject([{ received_on: '2006-12-01' }]);
});

it('names credit that a reversal gave back in words', async () => {
  const books = await open();
  await books.post('promo-credits', { amount: '5' });
  await books.click({ id: 'bot' });
  await books.post('reversals', { event_ids: ['bot'], reason: 'Bots' });
  const page = await web.openAs(`${books.path}/credit`, { role: 'finance' });
  await press(page, 'Void Reversed events');
  await inDialog(page, 'what is left of “Reversed events”');
  expect(await page.getByText(/reversal:/).count()).toBe(0);
});
