import {
  choose,
  dialogClosed,
  expectAccessible,
  expectErrorBeside,
  expectShown,
  field,
  fill,
  press,
  pressInDialog,
  useConsole,
} from '@test/console';
import { useFinanceApp } from '@test/finance-app';
import { useReversalSteps } from '@test/reversal-steps';

jest.setTimeout(240_000);

const { app, clock, open } = useFinanceApp();
const { failAfter, runJob } = useReversalSteps(app, clock, 2);
const web = useConsole(app);

it('previews some minutes of the advertiser’s clock, and then says what really came back', async () => {
  const books = await open({ funds: '100', time_zone: 'Asia/Tokyo', campaign: { name: 'Tea' } });
  for (const [time, quantity] of [
    ['04:59:59', 5],
    ['05:00:00', 10],
    ['05:20:59', 20],
  ])
    await books.click({ quantity, occurred_at: `2026-11-10T${time}Z` });
  const [invoice] = (await books.close('2026-11')).invoices;
  await books.discount(invoice.id, '15');

  const page = await web.openAs(`${books.path}/reversals`, { role: 'finance' });
  await press(page, 'Reverse events');
  await page.getByText('Minutes').click();
  await choose(page, 'Campaign', 'Tea');
  await fill(page, { From: '2026-11-10T14:00', To: '2026-11-10T13:20', Reason: 'A crawler' });
  await pressInDialog(page, 'Preview');
  await expectErrorBeside(page, 'To', /not be before/);
  await fill(page, { To: '2026-11-10T14:20' });
  await pressInDialog(page, 'Preview');
  await expectShown(page, 'Reverse 2 events.');
  expect(await page.getByRole('dialog').locator('dd').allTextContents()).toEqual([
    '2',
    '€30.00',
    '€20.00',
    '1',
  ]);
  await expectAccessible(page);
  expect(await books.list('reversals')).toEqual([]);

  await page.getByLabel('This cannot be undone').check();
  await pressInDialog(page, 'Reverse events');
  await expectShown(page, 'reversed 2 events and gave back €20.00');
  await dialogClosed(page);
  await expectShown(page, /10 Nov 2026, 14:00 \S+ to 10 Nov 2026, 14:20/);
  expect(await books.account()).toMatchObject({ balance: '100.00' });
});

it('shows a reversal until it is booked, offers none of its events, and keeps what was typed', async () => {
  const books = await open();
  const ids = ['bot', 'crawler', 'script'];
  for (const id of ids) await books.click({ id });
  failAfter(1);
  await books.reverse({ event_ids: ids, reference: 'case-7' });
  const page = await web.openAs(`${books.path}/reversals`, { role: 'finance' });
  await expectShown(page, 'case-7 is under way');
  await expectShown(page, 'It has taken 2 events so far');
  await expectAccessible(page);
  await press(page, 'Reverse events');
  await page.getByRole('dialog').getByText('Listed events').click();
  await fill(page, { 'Event ids': 'bot', Reason: 'A crawler' });
  await pressInDialog(page, 'Preview');
  await expectShown(page, 'There is nothing to reverse');
  await page.getByRole('dialog').getByText('case-7 is under way').waitFor();
  await pressInDialog(page, 'Choose other events');
  expect(await field(page, 'Event ids').inputValue()).toBe('bot');

  await pressInDialog(page, 'Cancel');
  await dialogClosed(page);
  await runJob();
  await page.getByText('case-7 is under way').waitFor({ state: 'detached' });
  await page.getByRole('row').filter({ hasText: 'case-7' }).waitFor();
});
