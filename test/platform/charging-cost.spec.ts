import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { fill, idOf, ONE_CONNECTION, pagesRead } from '@test/pages';

const app = useApp({ database: ONE_CONNECTION, clock: new FakeClock('2026-11-10T12:00:00Z') });

it('reads few more pages for a charge when thousands of other campaigns have spent that day', async () => {
  await fill(app, 'SELECT');
  const advertiser = await app.api.createAdvertiser({ funds: '1000' });
  const { id } = await app.api.createCampaign(advertiser.id, { budget_daily: '100' });
  const charge = () => pagesRead(app, () => app.api.send(click(id)));
  await charge();
  // While one campaign has run alone, a day looks like the best way to its row. The connection keeps that plan.
  await fill(
    app,
    `INSERT INTO billing.daily_totals
     SELECT (jsonb_populate_record(t, jsonb_build_object('day', day - n))).*
     FROM billing.daily_totals t, generate_series(1, 1000) n;
     ANALYZE billing.daily_totals`,
  );
  for (let count = 0; count < 10; count++) await charge();
  const alone = await charge();
  await fill(
    app,
    `INSERT INTO billing.daily_totals
     SELECT (jsonb_populate_record(t, jsonb_build_object('campaign_id', ${idOf('n')}))).*
     FROM billing.daily_totals t, generate_series(1, 10000) n WHERE day = '2026-11-10'`,
  );
  expect(await charge()).toBeLessThan(alone * 1.5);
});
