import { rowsIn, useArchiveApp } from '@test/archive';
import { useReversalSteps } from '@test/reversal-steps';

const { app, clock, open, archive, folder } = useArchiveApp();
const { beforeEachStep, failAfter, runJob } = useReversalSteps(app, clock, 2);

/** Five clicks in October, which is closed, and one in December. */
async function clicked() {
  const books = await open({ time_zone: 'Asia/Tokyo' });
  const ids = (await books.clicks(5)).map(({ id }) => id as string);
  await books.closeOctober();
  await books.click({ id: 'new' });
  const period = { campaign_id: books.campaignId, from: '2025-10-01', to: '2025-12-31' };
  return { ...books, period, listed: { event_ids: [...ids, 'new'] } };
}

it.each(['period', 'listed'] as const)(
  'reverses nothing of what is archived between the request and its first step: %s',
  async (by) => {
    const books = await clicked();
    beforeEachStep(() => archive());
    for (const dry_run of [false, true])
      expect((await books.reverse({ ...books[by], dry_run })).body.code).toBe('archived');
    expect(await books.list('reversals/unfinished')).toEqual([]);
    const since = async (from: string) => (await books.reverse({ ...books.period, from })).body;
    expect(await since('2025-10-31T23:59:59+09:00')).toMatchObject({ code: 'archived' });
    expect(await since('2025-11-01T00:00:00+09:00')).toMatchObject({ event_count: 1 });
  },
);

it('archives an unfinished reversal’s events only once it is booked', async () => {
  const books = await clicked();
  failAfter(1);
  await books.reverse(books.period);
  expect(await archive()).toMatchObject({ events: 0, stayed: [{ reason: 'reversal_under_way' }] });
  await runJob();
  const [reversal] = await books.list('reversals');
  expect(reversal).toMatchObject({ event_count: 6, returned: '6.00' });
  expect(await archive()).toMatchObject({ status: 0, events: 5 });
  expect(rowsIn(folder()).map((row) => row.reversal_id)).toEqual(Array(5).fill(reversal.id));
});
