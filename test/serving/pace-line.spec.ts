import { FakeClock, useApp } from '@test/app';

const app = useApp({ clock: new FakeClock('2026-11-10T12:00:00Z') });
const terms = { budget_total: '100', starts_on: '2026-11-10', ends_on: '2026-11-12' };

it('gives an advertiser its campaign’s line, extended to the days asked for', async () => {
  const advertiser = await app.api.createAdvertiser();
  const { id } = await app.api.createCampaign(advertiser.id, terms);
  const own = await app.api.as('viewer', advertiser.id);
  expect(await own.ok('GET', `/pacing/${id}?from=2026-11-09`)).toEqual({
    against: 'pace',
    today: '2026-11-10',
    points: [
      { day: '2026-11-09', target: '0.00' },
      { day: '2026-11-10', target: '33.33' },
      { day: '2026-11-11', target: '66.66' },
      { day: '2026-11-12', target: '100.00' },
    ],
  });
});

it('refuses a day that does not exist, and has no line for a deleted campaign', async () => {
  const { id } = await app.api.createCampaign((await app.api.createAdvertiser()).id, terms);
  expect((await app.api.get(`/pacing/${id}?to=2026-02-30`)).status).toBe(400);
  await app.api.ok('DELETE', `/campaigns/${id}`);
  expect((await app.api.get(`/pacing/${id}`)).status).toBe(404);
});
