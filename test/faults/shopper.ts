import { onServer, open } from '@test/links';
import { order } from '@test/purchases';
import { until } from '@test/waiting';
import type { ClientKind, World } from './traffic';

/** Clicks an item without trying again, orders it until that is answered, and returns some. */
export function shopper({ converting, serverUrl, sql }: World): ClientKind {
  const unopened: { item: string; link: string }[] = [];
  const bought = new Map<string, { isRedirected: boolean; isReturned: boolean }>();
  let count = 0;
  return {
    copies: 2,
    async act(call, random) {
      if (unopened.length === 0) {
        const campaigns = Array.from({ length: 100 }, () => ({
          id: converting,
          item: `sold-${count++}`,
        }));
        const request = { campaigns, links: 'browser', visitor: 'shopper', attribute: true };
        const { results } = (await call('POST', '/eligibility', request)).body;
        campaigns.forEach(({ item }, n) => unopened.push({ item, link: results[n].links.click }));
      }
      const { item, link } = unopened.pop()!;
      const answer = await open(onServer(serverUrl(random.between(0, 1)), link)).catch(
        () => undefined,
      );
      const purchases = [order('shopper', { id: item, lines: [{ item, value: '40' }] })];
      const send = () => call('POST', '/purchases', { purchases });
      await Promise.all(random.between(1, 4) === 1 ? [send(), send()] : [send()]);
      const isReturned = random.between(1, 4) === 1;
      if (isReturned)
        await call('POST', `/purchases/${item}/returns`, { reference: 'r' }, [200, 201]);
      bought.set(item, { isRedirected: answer?.status === 302, isReturned });
    },
    async check() {
      const unbilled = 'SELECT FROM serving.conversions WHERE retry_at IS NOT NULL';
      await until(async () => (await sql(unbilled)).length === 0);
      const rows = await sql(`
        SELECT item, sum(billed)::int AS billed, sum(sales)::int AS sales
        FROM billing.item_totals WHERE campaign_id = '${converting}' GROUP BY 1`);
      const stored = new Map(rows.map(({ item, billed, sales }) => [item, `${billed} ${sales}`]));
      const wrong = [...bought].filter(([item, { isRedirected, isReturned }]) => {
        // A click that got no answer may have been counted or not.
        const allowed = isReturned ? ['0 0'] : isRedirected ? ['5 40'] : ['0 0', '5 40'];
        return !allowed.includes(stored.get(item) ?? '0 0');
      });
      expect(wrong.slice(0, 5)).toEqual([]);
      expect([...stored.values()]).toContain('5 40');
    },
  };
}
