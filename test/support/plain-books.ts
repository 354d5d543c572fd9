import { addDays, fromDecimal, groupBy, sum } from '@adtill/kernel';
import { amountsDue } from '../../libs/billing/src/invoicing/domain/settlement';
import { LEDGER_ACCOUNTS } from '../../libs/billing/src/ledger/domain/posting';
import type { TestApp } from './app';
import { POSTINGS } from './stored';

type Period = { from: string; to: string };

const add = (rows: any[], field: string) => sum(rows, (row) => fromDecimal(row[field]));
const amountsOf = (row: any, ...fields: string[]) => fields.map((field) => fromDecimal(row[field]));

/** Works each report out from the single rows, with no kept sum, and compares it with the API's. */
export async function expectReportsToEqualTheRows(
  app: TestApp,
  advertiserId: string,
  periods: Period[],
) {
  const postings = await app.sql(`
    SELECT postings.*, counts_on::text AS day, currency
    FROM ${POSTINGS} JOIN billing.accounts USING (advertiser_id) ORDER BY counts_on, number`);
  const documents = await app.sql(
    'SELECT *, issued_on::text AS day, due_on::text FROM billing.invoices ORDER BY counter, serial, issued_on, id',
  );
  const own = (rows: any[]) => rows.filter((row) => row.advertiser_id === advertiserId);
  const movements = own(await app.sql('SELECT * FROM billing.movements'));
  const writtenOff = own(
    await app.sql(`
      SELECT advertiser_id, invoice_id, amount, date::text AS day FROM billing.write_offs
      UNION ALL SELECT advertiser_id, invoice_id, -b.amount, b.date::text
      FROM billing.write_backs b JOIN billing.write_offs o USING (advertiser_id) WHERE o.id = write_off_id`),
  );

  for (const period of periods) {
    const { from, to } = period;
    const report = async (path: string, query = `from=${from}&to=${to}`): Promise<any[]> =>
      (await app.api.ok('GET', `${path}?${query}`)).data;

    expect(
      (await report('/reports/trial-balance')).map((row) => [
        row.currency,
        row.account,
        ...amountsOf(row, 'opening', 'debit', 'credit'),
      ]),
    ).toEqual(trialBalance(postings, period));

    const entries = (await report('/reports/journal')).map(
      ({ entry_id, account, debit, credit }) => [
        `${entry_id} ${account}`,
        fromDecimal(debit ?? '0') - fromDecimal(credit ?? '0'),
      ],
    );
    expect(Object.fromEntries(entries.filter(([, amount]) => amount))).toEqual(
      journal(postings, period),
    );

    expect(
      (await report('/reports/reconciliation')).map((row) => [
        row.currency,
        ...amountsOf(row, 'uninvoiced_at_start', 'uninvoiced_at_end', 'income'),
      ]),
    ).toEqual(reconciliation(postings, documents, period));

    const lines = await report(`/advertisers/${advertiserId}/statement`);
    expect(
      lines.map((row) => [
        row.date,
        row.kind,
        row.campaign_id,
        ...amountsOf(row, 'balance', 'promo_balance'),
      ]),
    ).toEqual(statement(own(postings), period));
    expect([lines[0], lines.at(-1)].map((row) => fromDecimal(row.uninvoiced))).toEqual(
      [addDays(from, -1), to].map((day) => uninvoiced(own(postings), own(documents), day)),
    );

    const due = dueAt(to, own(postings), own(documents), movements, writtenOff);
    const debts = own(await report('/reports/receivables', `to=${to}`));
    expect([add(debts, 'total'), add(debts, 'not_due'), add(debts, 'overdue_1_30')]).toEqual([
      due('', '9999'),
      due(to, '9999'),
      due(addDays(to, -30), to),
    ]);

    const spend = (top: number) =>
      report('/reports/spend', `from=${from}&to=${to}&group_by=campaign&top=${top}`);
    const ranked = groupBy(await spend(10_000), ({ currency }) => currency);
    expect(await spend(1)).toEqual(Array.from(ranked.values(), ([first]) => first));
  }
}

const upTo = (rows: any[], last: string) => rows.filter(({ day }) => day <= last);
const during = (rows: any[], { from, to }: Period) =>
  upTo(rows, to).filter(({ day }) => day >= from);
const currenciesOf = (rows: any[]) => [...new Set(rows.map(({ currency }) => currency))].sort();
const inCurrency = (rows: any[], wanted: string) =>
  rows.filter(({ currency }) => currency === wanted);

function trialBalance(all: any[], period: Period) {
  return currenciesOf(upTo(all, period.to)).flatMap((currency) => {
    const postings = inCurrency(all, currency);
    return LEDGER_ACCOUNTS.map((account) => {
      const amounts = during(postings, period).map((posting) => fromDecimal(posting[account]));
      return [
        currency,
        account,
        add(upTo(postings, addDays(period.from, -1)), account),
        sum(amounts, (amount) => (amount > 0n ? amount : 0n)),
        sum(amounts, (amount) => (amount < 0n ? -amount : 0n)),
      ];
    });
  });
}

function journal(postings: any[], period: Period) {
  const entries = groupBy(during(postings, period), (posting) =>
    ['charge', 'write_off'].includes(posting.kind)
      ? `${posting.kind}-${posting.currency}-${posting.day}`
      : `${posting.advertiser_id}-${posting.number}`,
  );
  const amounts = [...entries].flatMap(([id, rows]) =>
    LEDGER_ACCOUNTS.map((account) => [`${id} ${account}`, add(rows, account)]),
  );
  return Object.fromEntries(amounts.filter(([, amount]) => amount));
}

function uninvoiced(postings: any[], documents: any[], day: string) {
  const ofKinds = (...kinds: string[]) =>
    upTo(postings, day).filter(({ kind }) => kinds.includes(kind));
  const first = upTo(documents, day).filter(
    ({ kind, opening, original_id }) => kind === 'invoice' && !opening && !original_id,
  );
  const earned = -add(ofKinds('charge', 'fee', 'fee_void', 'reversal'), 'revenue');
  const rounded = -add(ofKinds('write_off'), 'receivable') - add(first, 'written_off');
  return earned - rounded - add(first, 'subtotal');
}

function reconciliation(all: any[], documents: any[], period: Period) {
  return currenciesOf(upTo(all, period.to)).map((currency) => {
    const postings = inCurrency(all, currency);
    return [
      currency,
      ...[addDays(period.from, -1), period.to].map((day) =>
        uninvoiced(postings, inCurrency(documents, currency), day),
      ),
      -sum(['revenue', 'discounts', 'rounding'], (name) => add(during(postings, period), name)),
    ];
  });
}

function statement(postings: any[], period: Period) {
  const counted = upTo(postings, addDays(period.from, -1));
  const balances = () => [-add(counted, 'receivable'), -add(counted, 'promo_credit')];
  const lines = [[period.from, 'opening_balance', null, ...balances()]];
  const groups = groupBy(during(postings, period), ({ kind, day, campaign_id, number }) =>
    kind === 'charge' ? day + campaign_id : number,
  );
  for (const rows of groups.values()) {
    counted.push(...rows);
    const [{ day, kind, campaign_id }] = rows;
    if (add(rows, 'receivable') || add(rows, 'promo_credit'))
      lines.push([day, kind, campaign_id, ...balances()]);
  }
  return [...lines, [period.to, 'closing_balance', null, ...balances()]];
}

/** Settles all of an advertiser's invoices as at `day`. Gives what is due on those with a due date in a range. */
function dueAt(day: string, postings: any[], documents: any[], all: any[], writtenOff: any[]) {
  const posted = new Set(upTo(postings, day).map(({ number }) => number));
  const movements = all.filter(({ posting_number }) => posted.has(posting_number));
  const naming = (rows: any[], id: string) => rows.filter(({ invoice_id }) => invoice_id === id);
  const has = (wanted: string, id: string) =>
    naming(movements, id).some(({ kind }) => kind === wanted);
  const claims = upTo(documents, day)
    .filter(
      ({ id, kind, opening }) => kind === 'invoice' && (!opening || has('opening_invoice', id)),
    )
    .map(({ id, original_id, number, day: issuedOn, due_on, total, written_off }) => ({
      id,
      originalId: original_id ?? id,
      number,
      issuedOn,
      dueOn: due_on,
      total: fromDecimal(total),
      rounding: fromDecimal(written_off),
      credited: has('opening_invoice_void', id)
        ? fromDecimal(total)
        : add(naming(upTo(documents, day), id), 'total'),
      badDebt: add(naming(upTo(writtenOff, day), id), 'amount'),
      bankFees: 0n,
    }));
  const due = amountsDue({
    claims,
    movements: movements.map(({ kind, invoice_id, amount }) => ({
      kind,
      invoiceId: invoice_id,
      amount: fromDecimal(amount),
    })),
  });
  return (first: string, before: string) =>
    sum(claims, ({ id, dueOn }) => (dueOn >= first && dueOn < before ? (due.get(id) ?? 0n) : 0n));
}
