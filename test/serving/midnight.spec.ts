import { trailOf } from '@test/activity';
import { FakeClock, useApp } from '@test/app';
import { click } from '@test/api-client';

const clock = new FakeClock('2026-11-10T14:59:00Z');
const app = useApp({ clock });

it('stops a campaign at its daily budget, and starts it at midnight in Tokyo, not in UTC', async () => {
  const owner = await app.api.createAdvertiser({ time_zone: 'Asia/Tokyo', funds: '100' });
  const { id } = await app.api.createCampaign(owner.id, { budget_daily: '2' });
  /** What the ad server, the campaign and the list each say. They must agree. */
  async function expectState(reason: string | null, spend_today: string) {
    const { results } = await app.api.ok('POST', '/eligibility', { campaigns: [{ id }] });
    expect(results).toMatchObject([{ eligible: reason === null, reason }]);
    const { data } = await app.api.ok('GET', `/campaigns?delivery=${reason ?? 'running'}`);
    expect(data).toMatchObject([{ id, spend_today, delivery: { reason } }]);
  }
  const spendBudget = async () =>
    (await trailOf(app, () => app.api.send(click(id, { quantity: 2 }))))
      .filter(({ action }) => action === 'campaign.budget_spent')
      .map(({ after }) => after.day);

  await expectState(null, '0.00');
  expect(await spendBudget()).toEqual(['2026-11-10']);
  clock.set('2026-11-10T14:59:59.999Z');
  await expectState('budget_daily_exceeded', '2.00');

  // Eligibility may answer from what it read a quarter of a second ago.
  clock.advance(250);
  await expectState(null, '0.00');
  expect(await app.api.send(click(id, { occurred_at: '2026-11-10T14:59:59.999Z' }))).toMatchObject([
    { billed: '0.00', reason: 'budget_daily_exceeded' },
  ]);
  expect(await spendBudget()).toEqual(['2026-11-11']);
  clock.set('2026-11-11T00:00:00Z');
  await expectState('budget_daily_exceeded', '2.00');

  expect((await app.api.ok('GET', '/reports/spend?group_by=day')).data).toMatchObject([
    { day: '2026-11-10', billed: '2.00', absorbed: '1.00' },
    { day: '2026-11-11', billed: '2.00', absorbed: '0.00' },
  ]);
  expect(await app.api.account(owner.id)).toMatchObject({ balance: '96.00' });
  expect(await app.verify()).toEqual([]);
});
