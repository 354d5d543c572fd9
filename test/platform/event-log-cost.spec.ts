import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { openBooks } from '@test/finance';
import { fill, ONE_CONNECTION, pagesRead } from '@test/pages';

const app = useApp({ clock: new FakeClock('2026-11-10T12:00:00Z'), database: ONE_CONNECTION });
const on = (day: number) => ({ occurred_at: `2026-11-0${day}T12:00:00Z` });

it('lists a rare kind of event without reading the busy days that lack it', async () => {
  const { campaignId } = await openBooks(app.api, { funds: '100' });
  const path = `/campaigns/${campaignId}/events?kind=click`;
  async function pagesAfterImpressions(day: number, thousands: number) {
    const impression = () => click(campaignId, { kind: 'impression', ...on(day) });
    for (let sent = 0; sent < thousands; sent++)
      await app.api.send(...Array.from({ length: 1000 }, impression));
    await fill(app, 'ANALYZE');
    const list = async () => {
      for (const order of ['asc', 'desc'])
        expect((await app.api.ok('GET', `${path}&order=${order}`)).data).toHaveLength(2);
    };
    // The first time also fills the planner's caches.
    await list();
    return pagesRead(app, list);
  }
  await app.api.send(click(campaignId, on(1)), click(campaignId, on(9)));
  const withFew = await pagesAfterImpressions(3, 2);
  expect(await pagesAfterImpressions(5, 18)).toBeLessThanOrEqual(1.5 * withFew);
});
