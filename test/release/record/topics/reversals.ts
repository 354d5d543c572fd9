import { until, whileHolding } from '@test/waiting';
import { Pool } from 'pg';
import { api, event, getAll, pathOf } from '../requests';
import type { Topic } from '../topic';

/** Events of more than three months are marked in one transaction and booked in another. */
const MONTHS = ['2025-12', '2026-01', '2026-02', '2026-03'];

const bots = (reference: string, ...event_ids: string[]) => ({
  reference,
  reason: 'Bots',
  event_ids,
});

/** Reversals before and after the invoice, and one that loses its database halfway. */
export const reversals: Topic = {
  async january(site) {
    const { made } = site;
    const path = `${pathOf(made.prepaid)}/reversals`;
    await site.remember('reversal', 'POST', path, bots('bots-1', 'click-1'));
    const terms = { credit_limit: '500', tax_rate: '19' };
    const victim = await site.addAdvertiser('victim', { name: 'Klick & Weg' }, terms);
    await site.addCampaign('attacked', victim, { starts_on: '2025-12-01' });
    await site.call('POST', '/events', { events: clicksIn(MONTHS.slice(0, 2), made.attacked) });
    await site.call('POST', '/invoice-runs', { month: MONTHS[0], advertiser_id: victim.id });
  },

  async march(site) {
    const { made } = site;
    await site.call('POST', `${pathOf(made.prepaid)}/reversals`, bots('bots-2', 'click-3'));
    await site.call('POST', '/events', { events: clicksIn(MONTHS.slice(2), made.attacked) });
  },

  async lastChanges(site, { settings, sql }) {
    const { victim } = site.made;
    const booked = `${site.schemaOf('billing')}.reversals`;
    const waiting = `FROM pg_locks WHERE relation = '${booked}'::regclass AND NOT granted
      AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`;
    const pool = new Pool({ connectionString: settings.DATABASE_URL });
    await whileHolding(pool, `LOCK TABLE ${booked} IN SHARE MODE`, async () => {
      let isAnswered = false;
      const ids = MONTHS.map((month) => `bot-${month}`);
      const asked = site
        .ask(api('POST', `${pathOf(victim)}/reversals`, bots('botnet', ...ids)))
        .finally(() => (isAnswered = true));
      // The server tries again, so each try is cut off.
      await until(() => sql(`SELECT pg_terminate_backend(pid) ${waiting}`).then(() => isAnswered));
      await asked;
    }).finally(() => pool.end());
  },

  resumed: ({ made }) =>
    getAll(
      ...['reversals', 'reversals/unfinished', 'account'].map((p) => `${pathOf(made.victim)}/${p}`),
    ),

  reads: ({ made }) => getAll(`${pathOf(made.prepaid)}/reversals`),

  writes: ({ made }) => [
    api('POST', `${pathOf(made.prepaid)}/reversals`, bots('bots-3', 'click-2', 'click-4')),
  ],
};

const clicksIn = (months: string[], campaign: { id: string }) =>
  months.map((month) =>
    event(`bot-${month}`, campaign, 'click', {
      occurred_at: `${month}-05T09:00:00Z`,
      quantity: 50,
    }),
  );
