import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import {
  choose,
  expectAccessible,
  expectShown,
  follow,
  MARKUP,
  press,
  useConsole,
} from '@test/console';
import { WITHOUT_PAYMENTS } from '@test/finance';

jest.setTimeout(240_000);

/** It is the 11th in Tokyo, and still the 10th in Los Angeles. */
const NOW = '2026-11-10T20:00:00Z';
const app = useApp({ clock: new FakeClock(NOW) }, WITHOUT_PAYMENTS);
const web = useConsole(app);

it('counts what needs attention among all campaigns, lists it, and never hides a failure', async () => {
  const page = await web.openAs('/');
  await expectShown(page, 'Nothing needs attention');

  const refusal = { status: 429, json: { status: 429, code: 'busy', detail: 'Try again later' } };
  await page.route('**/invoices/attention', (route) => route.fulfill(refusal));
  await page.reload();
  await page.getByRole('alert').getByText('Invoices could not be checked').waitFor();
  await page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
  expect(await page.getByText('Nothing needs attention').count()).toBe(0);
  await page.unroute('**/invoices/attention');
  await press(page, 'Try again');
  await expectShown(page, 'Nothing needs attention');

  const add = (advertiser_id: string, count: number, name: string) =>
    app.api.ok('POST', '/campaigns/batch', {
      campaigns: Array(count).fill({
        advertiser_id,
        name,
        pricing_model: 'cpc',
        rate: '1',
        budget_total: '9',
      }),
    });
  const unfunded = await app.api.createAdvertiser({ name: MARKUP });
  await add(unfunded.id, 26, 'Waiting');
  const funded = await app.api.createAdvertiser({ funds: '50' });
  for (const count of [100, 100, 10]) await add(funded.id, count, 'Newer');
  const banned = await app.api.createAdvertiser({ name: 'Banned' });
  await app.api.ok('POST', `/advertisers/${banned.id}/suspend`, { reason: 'Fraud' });
  await page.reload();
  const group = page.getByRole('group', { name: '26 campaigns are out of funds' });
  await group.getByText(MARKUP).first().waitFor();
  expect(await group.getByRole('link', { name: 'Waiting' }).count()).toBe(3);
  await expectAccessible(page);

  const rows = page.locator('tbody tr');
  await follow(page, 'See all: 26 campaigns are out of funds');
  await rows.nth(24).getByText('Waiting').waitFor();
  await press(page, 'Next');
  await rows.nth(1).waitFor({ state: 'detached' });
  await rows.getByText('Waiting').waitFor();
  await choose(page, 'Status', 'Running');
  await rows.nth(24).getByText('Newer').waitFor();
  await choose(page, 'Status', 'Scheduled');
  await expectShown(page, 'No campaign matches');

  await follow(page, 'Overview');
  await follow(page, 'See all: 1 advertiser is suspended');
  await rows.getByText('No funds').waitFor();
  expect(await rows.allTextContents()).toEqual([expect.stringContaining('Banned')]);
});

it('shows Tokyo’s today to a browser that is a day behind, and rounds a rise of 19.8% up', async () => {
  const { id } = await app.api.createAdvertiser({ time_zone: 'Asia/Tokyo', funds: '5000' });
  const terms = { starts_on: '2026-10-01', budget_total: '5000' };
  const campaign = await app.api.createCampaign(id, terms);
  await app.api.send(
    click(campaign.id, { quantity: 500, occurred_at: '2026-11-04T03:00:00Z' }),
    click(campaign.id, { quantity: 599 }),
  );
  for (const access of [{}, { role: 'viewer', advertiser_id: id }]) {
    const page = await web.openAs('/', access, { timezoneId: 'America/Los_Angeles' });
    await page.clock.setFixedTime(NOW);
    await page.goto('/?days=7');
    await expectShown(page, '5 Nov 2026 – 11 Nov 2026');
    await expectShown(page, '€599.00');
    await expectShown(page, 'Up 20% on the 7 days before');
    if ('role' in access) continue;
    await page.goto('/invoices/trial-balance');
    await expectShown(page, '€1,099.00');
  }
});
