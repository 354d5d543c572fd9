import { Transactor, type Id } from '@adtill/kernel';
import { Database, sql } from '@adtill/platform';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';
import { LANDING_URL, open } from '@test/links';
import fc from 'fast-check';
import { CampaignStore } from '../../libs/billing/src/campaigns/application/campaign.store';

const DAY_MS = 86_400_000;
const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });
const { save } = useFolder();

/** Gives the present moment, and then lets a minute pass. */
function tick() {
  const now = clock.now().toISOString();
  clock.advance(60_000);
  return now;
}

/** A campaign at 1.00 a click, which its advertiser edits. */
async function start(terms: object) {
  const { id: owner } = await app.api.createAdvertiser({ funds: '100000' });
  const { id } = await app.api.createCampaign(owner, { landing_url: LANDING_URL, ...terms });
  const scoped = await app.api.as('manager', owner);
  return {
    id,
    scoped,
    revise: (changes: object) => scoped.ok('PATCH', `/campaigns/${id}`, changes),
    bill: async (quantity: number, fields: object) =>
      (await app.api.send(click(id, { quantity, ...fields })))[0].billed,
  };
}

describe.each(['budget_total', 'budget_daily'])('a cut of %s', (budget) => {
  const ways: Record<string, (id: string) => Promise<() => Promise<unknown>>> = {
    'opened by link': async (id) => {
      const request = { campaigns: Array(100).fill({ id }), links: 'browser' };
      const { results } = await app.api.ok('POST', '/eligibility', request);
      tick();
      return () => Promise.all(results.map(({ links }: any) => open(links.click)));
    },
    'sent with served_at': async (id) => {
      const served_at = tick();
      return () => app.api.send(...Array.from({ length: 100 }, () => click(id, { served_at })));
    },
    'sent with an earlier date': async (id) => {
      const occurred_at = tick();
      return () => app.api.send(...Array.from({ length: 100 }, () => click(id, { occurred_at })));
    },
    imported: async (id) => {
      const at = tick();
      const rows = Array.from({ length: 100 }, (_, n) => `e${n},${id},click,${at}\n`);
      return () =>
        importAsJson(app, ['events', save(`id,campaign_id,kind,occurred_at\n${rows.join('')}`)]);
    },
  };

  it.each(Object.keys(ways))('stops new ads, and spares none of 100 clicks %s', async (way) => {
    const { id, revise, bill } = await start({ budget_total: '500' });
    const report = await ways[way]!(id);
    expect((await revise({ [budget]: '0.01' })).delivery.reason).toBe(`${budget}_exceeded`);
    await report();
    expect(await app.api.campaign(id)).toMatchObject({
      spend_total: '100.00',
      absorbed_total: '0.00',
    });
    expect(await bill(1, {})).toBe('0.00');
  });

  it('does not let the ads of a higher budget in between crowd out earlier ones', async () => {
    const { revise, bill } = await start({ budget_total: null, [budget]: '10' });
    const early = tick();
    await revise({ [budget]: '100' });
    const late = tick();
    await revise({ [budget]: '10' });
    expect(await bill(50, { served_at: late })).toBe('50.00');
    expect(await bill(10, { served_at: early })).toBe('10.00');
    expect(await bill(99, { served_at: early })).toBe('40.00');
  });
});

it('counts no budget as the highest, for clicks that come days later too', async () => {
  const { revise, bill } = await start({ budget_total: '5', budget_daily: '5' });
  const served_at = tick();
  await revise({ budget_total: null });
  await revise({ budget_total: '5', budget_daily: null });
  await revise({ budget_daily: '5' });
  clock.advance(5 * DAY_MS);
  expect(await bill(5000, { served_at })).toBe('5000.00');
});

it('does not apply a later daily budget to a click that had occurred', async () => {
  const { revise, bill } = await start({ budget_daily: '5' });
  const occurred_at = tick();
  await revise({ budget_daily: '50' });
  expect(await bill(20, { occurred_at })).toBe('5.00');
});

it('holds an event from before the campaign to the present total budget', async () => {
  const occurred_at = tick();
  const { revise, bill } = await start({ budget_total: '500', starts_on: '2026-01-01' });
  await revise({ budget_total: '3' });
  expect(await bill(20, { occurred_at })).toBe('3.00');
});

it('takes any change while spend is above a cut budget, but for another budget below it', async () => {
  const { id, scoped, revise, bill } = await start({ budget_total: '500' });
  const served_at = tick();
  await revise({ budget_total: '1' });
  await bill(100, { served_at });
  await scoped.ok('POST', `/campaigns/${id}/pause`);
  await app.api.ok('POST', `/campaigns/${id}/suspend`, { reason: 'Spam' });
  await revise({ name: 'Renamed', budget_total: '1.00' });
  expect((await scoped.patch(`/campaigns/${id}`, { budget_total: '99' })).body.code).toBe(
    'budget_below_spend',
  );
  await revise({ budget_total: '100' });
});

it('has `verify` notice spend above the highest total budget since its ads were served', async () => {
  const { id, revise, bill } = await start({ budget_total: '500' });
  tick();
  await revise({ budget_total: '10' });
  await bill(10, { served_at: tick() });
  await revise({ budget_total: '20' });
  await bill(10, {});
  const setBudget = (amount: number) =>
    app.sql(`SET LOCAL session_replication_role = replica;
      UPDATE billing.terms SET budget_total = ${amount} WHERE campaign_id = '${id}' AND revision = 3`);
  await setBudget(15);
  expect(await app.verify()).toContainEqual(
    expect.objectContaining({
      check: 'no total budget is exceeded',
      subject: `campaign_id ${id}, from revision 2`,
    }),
  );
  await setBudget(20);
});

describe('a campaign with 100,000 revisions', () => {
  const REVISIONS = 100_000;
  let id: Id;
  let budgets: { budget_total: string | null; budget_daily: string | null }[];

  // Budgets are scattered, and a few are missing. The last revision is as catalog has it.
  beforeAll(async () => {
    id = (await start({ budget_total: '1', budget_daily: '1' })).id;
    await app.sql(`
      INSERT INTO billing.terms (campaign_id, revision, effective_at, status, name, rate, starts_on, pacing,
        landing_url, budget_total, budget_daily)
      SELECT campaign_id, n, effective_at, status, name, rate, starts_on, pacing, landing_url,
        CASE WHEN n = ${REVISIONS} THEN 1 WHEN n <> 700 THEN 1 + abs(hashint4(n) % 10000000) END,
        CASE WHEN n = ${REVISIONS} THEN 1 WHEN n % 40000 <> 0 THEN 1 + abs(hashint4(-n) % 10000000) END
      FROM billing.terms, generate_series(2, ${REVISIONS}) n WHERE campaign_id = '${id}';
      UPDATE billing.campaigns SET revision = ${REVISIONS}, revision_stamp = gen_random_uuid() WHERE id = '${id}'`);
    budgets = await app.sql(
      'SELECT budget_total, budget_daily FROM billing.terms WHERE campaign_id = $1 ORDER BY revision',
      [id],
    );
  });

  const load = async (revisions: number[]) =>
    (
      await app.nest
        .get(CampaignStore)
        .load([{ id, days: ['2026-11-10'], instants: [], revisions }])
    )[0]!;

  it('finds the highest budgets between any two', async () => {
    const nearEdge = fc
      .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: -2, max: 2 }))
      .map(([block, by]) => block * 256 + by);
    const revision = fc.oneof(fc.integer({ min: 1, max: REVISIONS }), nearEdge);
    const highest = (values: (string | null)[]) =>
      values.includes(null)
        ? 'null'
        : `${values.reduce((a, b) => Math.max(a, Number(b)), 0)}000000000`;
    const property = fc.asyncProperty(
      fc.array(revision, { minLength: 2, maxLength: 6 }),
      async (numbers) => {
        const { history } = await load(numbers);
        for (const [place, one] of numbers.entries()) {
          const other = numbers[place + 1] ?? REVISIONS;
          const found = history.highestBudgets(history.numbered(one), history.numbered(other));
          const range = budgets.slice(Math.min(one, other) - 1, Math.max(one, other));
          expect([`${found.budgetTotal}`, `${found.budgetDaily}`]).toEqual([
            highest(range.map((each) => each.budget_total)),
            highest(range.map((each) => each.budget_daily)),
          ]);
        }
      },
    );
    await fc.assert(property, { seed: 20261110, numRuns: 40 });
  });

  it.each(['before', 'after'])(
    'reads under a fiftieth of them for its oldest ad, and none for its newest, %s ANALYZE',
    async (when) => {
      if (when === 'after') await app.sql('ANALYZE billing.terms');
      const readSoFar = async () => {
        const [row] = await app.nest.get(Database).query<{ rows: string }>(sql`
        SELECT sum(pg_stat_get_xact_tuples_returned(oid)) AS rows FROM pg_class
        WHERE oid = 'billing.terms'::regclass
          OR oid IN (SELECT indexrelid FROM pg_index WHERE indrelid = 'billing.terms'::regclass)`);
        return Number(row!.rows);
      };
      const rowsReadFor = (revision: number) =>
        app.nest.get(Transactor).run(async () => {
          const before = await readSoFar();
          await load([revision]);
          return (await readSoFar()) - before;
        });
      const forOldest = await rowsReadFor(1);
      expect(forOldest).toBeGreaterThan(0);
      expect(forOldest).toBeLessThan(REVISIONS / 50);
      expect(await rowsReadFor(REVISIONS)).toBe(0);
    },
  );
});

it('leaves books that agree', async () => {
  expect(await app.verify()).toEqual([]);
});
