import { EVENTS } from '@test/stored';
import { addMonths } from '@adtill/kernel';
import type { ClientKind, World } from './traffic';

export const FIRST_MONTH = '2001-01';
const LAST_MONTH = '2025-12';

/** Works through past months: bills them and earlier ones, closes them and reverses some events. */
export function closer({ invoiced, longPeriod, sql }: World): ClientKind {
  const answered: string[] = [];
  const reversed = new Set<string>();
  const notes: string[] = [];
  let month = addMonths(FIRST_MONTH, 2);
  let count = 0;
  return {
    copies: 2,
    async act(call, random) {
      const [closing, name] = [month, `past-${count++}`];
      const events = invoiced.flatMap(({ campaign }) =>
        [0, 1, 2].map((age) => ({
          id: `${name}-${age}`,
          campaign_id: campaign,
          kind: 'click',
          price: `0.${random.between(10, 99)}`,
          occurred_at: `${addMonths(closing, -age)}-15T12:00:00Z`,
        })),
      );
      await call('POST', '/events', { events });
      for (let failed = 1; failed > 0;) {
        const { body } = await call('POST', '/invoice-runs', { month: closing });
        for (const { id, number, total } of body.invoices)
          answered.push(`${id} ${number} ${Number(total)}`);
        expect(body.failures.filter(({ error }: any) => error.status !== 503)).toEqual([]);
        failed = body.failed;
      }
      if (month === closing && month < LAST_MONTH) month = addMonths(month, 1);

      const { advertiser } = random.pick(invoiced);
      const reversal = {
        reference: name,
        reason: 'Bots',
        event_ids: [`${name}-${random.between(0, 2)}`],
      };
      const { body } = await call(
        'POST',
        `/advertisers/${advertiser}/reversals`,
        reversal,
        [200, 201],
      );
      reversed.add(reversal.event_ids[0]);
      notes.push(...body.credit_note_ids);
    },
    async check() {
      const rows = await sql('SELECT * FROM billing.invoices ORDER BY counter');
      const [invoices, creditNotes] = ['invoice', 'credit_note'].map((kind) =>
        rows.filter((row) => row.kind === kind),
      );
      for (const documents of [invoices, creditNotes]) {
        expect(documents).not.toEqual([]);
        expect(documents.map(({ counter }) => counter)).toEqual(documents.map((_, n) => n + 1));
      }
      // A run whose answer was lost issued more than was answered, but nothing is answered twice.
      const stored = invoices.map(({ id, number, total }) => `${id} ${number} ${Number(total)}`);
      expect(answered.sort()).toEqual(stored.filter((one) => answered.includes(one)).sort());
      const billedMonths = await sql(`
        SELECT DISTINCT advertiser_id || ' ' || billing_month AS key
        FROM billing.daily_totals JOIN billing.accounts USING (advertiser_id)
        WHERE billing_month <= closed_through AND billed > 0`);
      const months = invoices.map((row) => `${row.advertiser_id} ${row.month}`);
      expect(new Set(months).size).toBe(months.length);
      expect(months).toEqual(expect.arrayContaining(billedMonths.map(({ key }) => key)));
      expect(creditNotes.map(({ id }) => id).sort()).toEqual(notes.sort());
      const marked = await sql(`
        SELECT id FROM billing.reversed_events JOIN ${EVENTS} USING (advertiser_id, packed_id)
        WHERE advertiser_id <> '${longPeriod.advertiser}'
          AND id NOT IN (SELECT id FROM serving.conversions WHERE withdrawal IS NOT NULL)`);
      expect(marked.map(({ id }) => id).sort()).toEqual([...reversed].sort());
    },
  };
}
