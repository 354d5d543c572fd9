import { setTimeout as sleep } from 'node:timers/promises';
import { click, type ApiClient } from '@test/api-client';
import type { ClientKind, World } from './traffic';

/** After the last month that is ever closed, so that there are no credit notes. */
const [FROM, BETWEEN, TO] = ['2026-01-01', '2026-01-02', '2026-01-03'];
/** Enough for three steps. */
const EVENTS_BETWEEN = 4_000;
/** Leaves the processor to the other clients for part of the time. */
const REST_MS = 300;

const clickOn = (campaign: string, day: string, fields = {}) =>
  click(campaign, { price: '0.01', occurred_at: `${day}T12:00:00Z`, ...fields });

/** A period whose middle is reversed already. Each later reversal of it still passes over those events. */
export async function createLongPeriod(api: ApiClient): Promise<World['longPeriod']> {
  const { id: advertiser } = await api.createAdvertiser({ funds: '1000000' });
  const terms = { budget_total: '1000000', starts_on: FROM };
  const { id: campaign } = await api.createCampaign(advertiser, terms);
  for (let sent = 0; sent < EVENTS_BETWEEN; sent += 1_000)
    await api.send(...Array.from({ length: 1_000 }, () => clickOn(campaign, BETWEEN)));
  await api.ok('POST', `/advertisers/${advertiser}/reversals`, reversalOf(campaign, 'middle'));
  return { advertiser, campaign };
}

function reversalOf(campaign: string, reference: string) {
  return { reference, reason: 'Bots', campaign_id: campaign, from: FROM, to: TO };
}

/** Bills a click at each end of the long period and reverses it, so the first and last steps take one each. */
export function reverser({ longPeriod: { advertiser, campaign }, sql }: World): ClientKind {
  const answered: string[] = [];
  let count = 0;
  return {
    copies: 1,
    async act(call) {
      const reference = `ends-${count++}`;
      const events = [FROM, TO].map((day) => clickOn(campaign, day, { item: 'sku' }));
      await call('POST', '/events', { events });
      const path = `/advertisers/${advertiser}/reversals`;
      const { body } = await call('POST', path, reversalOf(campaign, reference), [200, 201]);
      expect(body).toMatchObject({ event_count: 2, amount: '0.02' });
      answered.push(body.id);
      await sleep(REST_MS);
    },
    async check() {
      const stored = await sql(`
        SELECT id FROM billing.reversals
        WHERE advertiser_id = '${advertiser}' AND reference <> 'middle' ORDER BY id`);
      expect(stored).not.toEqual([]);
      expect(stored.map(({ id }) => id)).toEqual(answered.sort());
      expect(await sql('SELECT * FROM billing.unfinished_reversals')).toEqual([]);
      expect(
        await sql(`SELECT spend_total::float8 FROM billing.campaigns WHERE id = '${campaign}'`),
      ).toEqual([{ spend_total: 0 }]);
    },
  };
}
