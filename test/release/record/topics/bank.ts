import { api, file, getAll, pathOf, TYPO } from '../requests';
import type { Topic } from '../topic';

const HEADER = 'date,amount,currency,text,counterparty,id';

/** A statement with lines that are matched, split, ignored and still unmatched. */
export const bank: Topic = {
  async march(site) {
    const { made } = site;
    made.reference = (await site.call('GET', `${pathOf(made.bikes)}/account`)).payment_reference;
    made.statementRows = [
      '2026-03-02,595.00,EUR,RE-1042,Example Tools GmbH,T1',
      `2026-03-03,80.00,EUR,${made.reference},Example Bikes KG,T2`,
      '2026-03-04,70.00,EUR,For both shops,Holding AG,T3',
      '2026-03-05,412.18,EUR,Payout,Stripe,T4',
      '2026-03-06,33.00,EUR,Thanks,Somebody,T5',
      '2026-03-06,0.42,EUR,Interest,The bank,T6',
    ];
    const statement = file(HEADER, ...made.statementRows);
    const { lines } = await site.call('POST', '/bank-statements?name=march.csv', statement);
    const [, , split, payout, unknown, interest] = lines.map(({ id }: any) => `/bank-lines/${id}`);
    await site.call('POST', `${split}/assign`, {
      parts: [
        { advertiser_id: made.tools.id, amount: '50' },
        { advertiser_id: made.bikes.id, amount: '20' },
      ],
    });
    await site.call('POST', `${payout}/ignore`, { reason: 'Booked already' });
    made.bankLines = { split, unknown, interest };
  },

  /** It stays in the outbox. */
  lastChanges: (site) =>
    site.call('POST', '/bank-statements', file(HEADER, '2026-03-09,5.00,EUR,Test,Nobody,T7')),

  resumed: () => getAll('/activity?action=bank_statement.imported'),

  reads: ({ made }) =>
    getAll('/bank-statements', '/bank-lines', '/bank-lines/attention', made.bankLines.split),

  writes({ made }) {
    const { split, unknown, interest } = made.bankLines;
    const row = `2026-03-10,20.00,EUR,${made.reference},Example Bikes KG,T8`;
    return [
      api('POST', '/bank-statements', file(HEADER, ...made.statementRows, row)),
      api('POST', `${unknown}/assign`, { advertiser_id: made.bikes.id }),
      api('POST', `${interest}/ignore`, {}),
      api('POST', `${split}/reopen`, TYPO),
    ];
  },
};
