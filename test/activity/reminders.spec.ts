import { MAILING_SELLER, queueEmails, sendEmails, startInstance, useMailingApp } from '@test/email';
import { withOpening } from '@test/opening';
import { refusal } from '@test/smtp';

const { app, clock, mail, open, send } = useMailingApp();

const DAY_MS = 86_400_000;
const remindOn = (reminder_days: unknown) =>
  app.api.put('/seller', { ...MAILING_SELLER, reminder_days });

beforeEach(() => remindOn([14, 3]));

/** An advertiser in UTC with an invoice of 119.00 that is due today. */
async function debtor(fields = {}) {
  const shop = await open({ time_zone: 'UTC', account: { payment_terms_days: 0 }, ...fields });
  const invoice = await shop.bill();
  await send();
  return {
    ...shop,
    ...invoice,
    advertiserId: shop.id,
    goToDay: (days: number, time = '12:00:00Z') =>
      clock.set(
        `${new Date(Date.parse(invoice.due_on) + days * DAY_MS).toISOString().slice(0, 11)}${time}`,
      ),
    reminders: () => shop.inbox().filter(({ subject }) => subject!.startsWith('Reminder')),
  };
}

it('has none by default, sorts the days, and refuses what is no day', async () => {
  expect((await app.api.ok('GET', '/seller')).reminder_days).toEqual([3, 14]);
  expect((await remindOn(undefined)).body.reminder_days).toEqual([]);
  const eleven = Array.from({ length: 11 }, (_, day) => day + 1);
  for (const days of [[0], [-1], [366], [1.5], ['3'], [null], [[3]], [3, 3], eleven, 3, '3,14']) {
    const { status, body } = await remindOn(days);
    expect([status, body.errors[0].pointer]).toEqual([400, '/reminder_days']);
  }
});

it('sends each once, in the advertiser’s morning, with what is due then', async () => {
  const shop = await debtor({ time_zone: 'Europe/Berlin' });
  const countAt = async (days: number, time?: string) => {
    shop.goToDay(days, time);
    await Promise.all([send(), send()]);
    return shop.reminders().length;
  };
  expect(await countAt(3, '08:59:00+01:00')).toBe(0);
  expect(await countAt(3, '09:00:00+01:00')).toBe(1);
  expect(await countAt(13)).toBe(1);
  shop.goToDay(14);
  await queueEmails(app);
  await app.api.pay(shop.advertiserId, '19');
  expect(await countAt(14)).toBe(2);
  expect(await countAt(60)).toBe(2);

  const [first, second] = shop.reminders();
  expect(first.subject).toBe(`Reminder: invoice ${shop.number} from Example Media GmbH is overdue`);
  expect(first.text).toContain('119.00 EUR was due on 10 December 2026.');
  expect(first.text).toContain('Please pay the 119.00 EUR that is still due');
  expect(second.text).toContain('Please pay the 100.00 EUR that is still due');
  expect(second.text).toContain(`0532 0130 00\nReference: ${shop.number}`);
});

describe.each<[string, (shop: any) => Promise<unknown>]>([
  ['paid', (shop) => app.api.pay(shop.advertiserId, '119')],
  ['cancelled', (shop) => shop.discount(shop.id, '100')],
  ['written off', (shop) => shop.writeOff(shop.id)],
])('an invoice that is %s', (state, settle) => {
  it('gets none', async () => {
    const shop = await debtor();
    await settle(shop);
    shop.goToDay(3);
    await send();
    expect(await shop.log('kind=reminder')).toEqual([]);
  });

  it('gets none that was already waiting', async () => {
    const shop = await debtor();
    shop.goToDay(3);
    await queueEmails(app);
    await settle(shop);
    await send();
    shop.goToDay(14);
    await send();
    expect(shop.reminders()).toEqual([]);
    expect(await shop.log('kind=reminder')).toMatchObject([
      { status: 'cancelled', detail: `The invoice has been ${state}` },
    ]);
  });
});

it('follows a reissue to the new invoice and its due date', async () => {
  const shop = await debtor();
  shop.goToDay(2);
  const { number } = (await shop.reissue(shop.id)).body;
  shop.goToDay(4);
  await send();
  expect(shop.reminders()).toEqual([]);
  shop.goToDay(5);
  await send();
  expect(shop.reminders()).toMatchObject([{ subject: expect.stringContaining(number) }]);
});

it('sends only the latest of those that a long stop missed', async () => {
  const shop = await debtor();
  shop.goToDay(20);
  await send();
  expect(shop.reminders()).toHaveLength(1);
});

it('sends none for days that had passed when they were set', async () => {
  await remindOn([]);
  const shop = await debtor();
  shop.goToDay(5);
  await remindOn([3, 14]);
  await send();
  shop.goToDay(8);
  await remindOn([3, 7, 14]);
  await send();
  expect(shop.reminders()).toEqual([]);

  // One that has just fallen due is not lost by saving the seller.
  shop.goToDay(14);
  await remindOn([3, 7, 14]);
  await send();
  expect(shop.reminders()).toHaveLength(1);
});

it('sends none for days that had passed when email was turned on', async () => {
  const shop = await debtor();
  for (const [day, settings] of [
    [1, { SMTP_URL: '', ADTILL_MAIL_FROM: '' }],
    [5, {}],
  ] as const) {
    shop.goToDay(day);
    const other = await startInstance({ ...app.env, ...settings }, { clock });
    await sendEmails(other).finally(() => other.nest.close());
  }
  expect(shop.reminders()).toEqual([]);
  shop.goToDay(14);
  await send();
  expect(shop.reminders()).toHaveLength(1);
});

it.each([451, 550])('sends one of the reminders that a %i held up', async (code) => {
  const shop = await debtor();
  mail.smtp.onRecipient = () => Promise.reject(refusal(code, 'No'));
  for (const days of [3, 14]) {
    shop.goToDay(days);
    await send();
  }
  mail.smtp.onRecipient = () => undefined;
  shop.goToDay(15);
  await app.api.ok('POST', '/emails/resend-failed');
  await send();
  expect(shop.reminders()).toHaveLength(1);
  expect(await shop.log('kind=reminder')).toMatchObject([
    { status: 'cancelled', detail: 'A later email says the same' },
    { status: 'sent' },
  ]);
});

it('mails nothing about opening items: no invoice, no receipt and no reminder', async () => {
  const shop = await withOpening(app.api, open, { time_zone: 'UTC' });
  const today = clock.now().toISOString().slice(0, 10);
  await shop.owe('4500', { issued: today, due: today });
  await shop.prepay('10');
  for (let day = 0; day < 16; day += 4) {
    clock.advance(4 * DAY_MS);
    await send();
  }
  expect(await shop.invoices()).toMatchObject([{ status: 'overdue' }]);
  expect(await shop.log()).toEqual([]);
});
