import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { startServer } from '@test/cli';
import { ADDRESS, SELLER } from '@test/finance';

const clock = new FakeClock('2026-12-01T07:40:00Z');
const app = useApp({ clock });

/** It is in November eight hours behind UTC, and in December seven hours behind. */
const LAST_HOUR = { occurred_at: '2026-12-01T07:30:00Z' };
const [BEHIND, AHEAD] = ['Etc/GMT+8', 'Etc/GMT+7'];

/** Imitates a Node with other rules for a time zone, by storing another zone for the account. */
async function changeRules(advertiserId: string, zone: string) {
  const values = [advertiserId, zone];
  await app.sql('UPDATE billing.accounts SET time_zone = $2 WHERE advertiser_id = $1', values);
  await app.sql('UPDATE catalog.advertisers SET time_zone = $2 WHERE id = $1', values);
}

it.each([
  [BEHIND, AHEAD],
  [AHEAD, BEHIND],
])('bills and invoices each event once when %s becomes %s', async (before, after) => {
  clock.set('2026-12-01T07:40:00Z');
  await app.api.ok('PUT', '/seller', SELLER);
  const { id: owner } = await app.api.createAdvertiser({ time_zone: before, funds: '100' });
  await app.api.ok('PATCH', `/advertisers/${owner}/account`, { tax_rate: '19', address: ADDRESS });
  const { id } = await app.api.createCampaign(owner, { starts_on: '2026-11-01' });
  const close = (month: string) =>
    app.api.ok('POST', '/invoice-runs', { month, advertiser_id: owner });
  const [early, reversed] = [click(id, LAST_HOUR), click(id, LAST_HOUR)];
  await app.api.send(early, reversed);
  const dayOf = async (event: { id: string }) =>
    (await app.api.ok('GET', `/advertisers/${owner}/events/${event.id}`)).day;
  const firstDay = await dayOf(early);
  await close('2026-11');

  await changeRules(owner, after);
  const late = click(id, LAST_HOUR);
  expect(await app.api.send(early, late)).toMatchObject([
    { status: 'duplicate', billed: '1.00' },
    { status: 'recorded', billed: '1.00' },
  ]);
  expect(await dayOf(early)).toBe(firstDay);
  expect([firstDay, await dayOf(late)].sort()).toEqual(['2026-11-30', '2026-12-01']);
  const reversal = { reference: 'R-1', reason: 'A bot', event_ids: [reversed.id] };
  await app.api.ok('POST', `/advertisers/${owner}/reversals`, reversal);

  clock.set('2027-01-02T12:00:00Z');
  for (const month of ['2026-11', '2026-12']) await close(month);
  const { data } = await app.api.ok('GET', `/invoices?advertiser_id=${owner}`);
  expect(data.reduce((sum, { subtotal }) => sum + Number(subtotal), 0)).toBe(2);
  expect(await app.verify()).toEqual([]);
});

it('logs the version of its rules at the start', async () => {
  const { stderr } = await (await startServer(app.env)).stop();
  expect(JSON.parse(stderr.split('\n')[0])).toMatchObject({ tz: process.versions.tz });
});
