import { CatalogPort } from '@adtill/catalog';
import { oldNumber, openingOf } from '@test/opening';
import { randomUUID } from 'node:crypto';
import { BillingPort } from '@adtill/billing';
import { addDays, addMonths, monthOf } from '@adtill/kernel';
import { CommandBus } from '@nestjs/cqrs';
import { click } from '@test/api-client';
import { FakeClock, useApp } from '@test/app';
import { nanos } from '@test/charging-model';
import { openBooks, SELLER, WITHOUT_PAYMENTS } from '@test/finance';
import { expectReportsToEqualTheRows } from '@test/plain-books';
import { updateSums } from '@test/sums';
import fc from 'fast-check';
import { ExpirePromoCreditsJob } from '../../libs/billing/src/funds/presentation/expire-promo-credits.job';

const CASES = Number(process.env.CASES ?? 12);
const SEED = Number(process.env.SEED ?? 1);
const DAY_MS = 86_400_000;
const DECIMALS = { JPY: 0, EUR: 2, KWD: 3 };
const TAX_RATES = ['0', '7.7', '10', '19', '25', '100'];
const KINDS = [
  ...['pay', 'pay', 'void', 'refund', 'promo', 'fee', 'tax', 'discount', 'wait'],
  ...['charge', 'charge', 'charge', 'charge', 'reverse', 'reverse', 'close', 'close'],
  ...['datedTax', 'reissue', 'reissue', 'writeOff', 'writeOff', 'voidWriteOff'],
  ...['fee', 'promo', 'voidFee', 'voidFee', 'voidPromo', 'lock'],
  ...['card', 'card', 'takeBack', 'takeBack', 'restore', 'restore', 'withhold'],
  ...['oldBalance', 'oldInvoice', 'oldInvoice', 'voidOpening', 'voidOpening'],
];

const BOOKED_ONCE = [{ status: 'booked' }, { status: 'repeat' }];

const clock = new FakeClock('2026-06-20T12:00:00Z');
const app = useApp({ clock }, WITHOUT_PAYMENTS);

// Amounts are a few minor units, so that rounding matters and funds and budgets run out.
const step = fc.record({
  kind: fc.constantFrom(...KINDS),
  units: fc.integer({ min: 1, max: 60 }),
  pick: fc.nat(999),
  flag: fc.boolean(),
});
const history = fc.noBias(
  fc.record({
    currency: fc.constantFrom('JPY', 'EUR', 'KWD'),
    zone: fc.constantFrom('UTC', 'America/Los_Angeles', 'Pacific/Kiritimati'),
    taxRate: fc.constantFrom(...TAX_RATES),
    creditUnits: fc.constantFrom(0, 80),
    steps: fc.array(step, { minLength: 55, maxLength: 65 }),
  }),
);
type Drawn<T> = T extends fc.Arbitrary<infer Value> ? Value : never;

const signed = (amount: string) =>
  amount.startsWith('-') ? -nanos(amount.slice(1)) : nanos(amount);
const total = (rows: any[], field: string) =>
  rows.reduce((sum, row) => sum + nanos(row[field]), 0n);

async function replay(drawn: Drawn<typeof history>, seen: Set<string>) {
  clock.set('2026-06-20T12:00:00Z');
  await app.api.ok('PUT', '/books', { locked_through: null });
  const decimals = DECIMALS[drawn.currency];
  const money = (units: number, more = 0) => (units / 10 ** decimals).toFixed(decimals + more);
  const terms = (units: number) => ({ rate: money(30), budget_total: money(units) });
  const externalId = randomUUID();
  const books = await openBooks(app.api, {
    external_id: externalId,
    currency: drawn.currency,
    time_zone: drawn.zone,
    funds: money(drawn.creditUnits > 0 ? 1 : 50),
    account: { tax_rate: drawn.taxRate, credit_limit: money(drawn.creditUnits) },
    campaign: terms(25),
  });
  const campaigns = [books.campaignId, await books.addCampaign(terms(200))];
  const opening = openingOf(app.api, books.id, externalId);
  const events: string[] = [];
  const payments: string[] = [];
  const cardPayments: string[] = [];
  const takenBack: any[] = [];
  const billing = app.nest.get(BillingPort);
  const unit = nanos(money(1));
  let hasVoided = false;
  /** Opening invoices, and tax that was chosen after the spend, which the funds need not cover. */
  let uncovered = 0n;
  let lowestRate = nanos(drawn.taxRate);
  let locked: { through: string; balances: unknown } | null = null;

  const today = () => clock.now().toISOString().slice(0, 10);
  const trialBalance = async (to: string) =>
    (await app.api.ok('GET', `/reports/trial-balance?to=${to}`)).data;
  const changeTax = (changes: { tax_rate: string; tax_rate_from?: string }) => {
    if (nanos(changes.tax_rate) < lowestRate) lowestRate = nanos(changes.tax_rate);
    return books.change(changes);
  };
  const voidOne = (path: string, record: any) =>
    record && app.api.post(`${path}/${record.id}/void`, { reason: 'Mistake' });
  const cardMoney = { advertiserId: books.id, currency: drawn.currency };
  const adjust = async (adjustment: any) =>
    expect(await billing.bookCardAdjustments([adjustment, adjustment])).toMatchObject(BOOKED_ONCE);
  async function importTwice(row: string) {
    const first = await opening.load([row]);
    expect(first.rejected_by_reason).not.toHaveProperty('invalid');
    expect(await opening.load([row])).toMatchObject({ created: 0, rejected: first.rejected });
    return first;
  }
  async function act({ kind, units, pick, flag }: Drawn<typeof step>) {
    const one = <T>(items: T[]): T | undefined => items[pick % items.length];
    const amount = money(units);
    switch (kind) {
      case 'pay': {
        const invoice_id = flag ? one<any>(await books.invoices())?.id : null;
        const received_on = addDays(today(), -(pick % 3) * units);
        return void payments.push(
          (await app.api.pay(books.id, amount, { invoice_id, received_on })).id,
        );
      }
      case 'void':
        if (!flag || payments.length === 0) return;
        hasVoided = true;
        return books.void(one(payments)!);
      case 'refund':
        return books.post('refunds', { amount, channel: flag ? 'bank' : 'netting' });
      case 'card': {
        const invoiceId = flag ? (one<any>(await books.invoices())?.id ?? null) : null;
        const reference = randomUUID();
        const payment: any = {
          ...cardMoney,
          channel: 'card',
          amount,
          reference,
          invoiceId,
          receivedOn: null,
          method: null,
        };
        expect(await billing.bookPayments([payment, payment])).toMatchObject(BOOKED_ONCE);
        return void cardPayments.push(reference);
      }
      case 'takeBack': {
        if (cardPayments.length === 0) return;
        hasVoided = true;
        const kind = flag ? 'dispute' : 'card_refund';
        const date = addDays(today(), -(pick % 3) * units);
        const taken = {
          ...cardMoney,
          kind,
          amount,
          date,
          reason: null,
          reference: randomUUID(),
          paymentReference: one(cardPayments),
        };
        takenBack.push(taken);
        return adjust(taken);
      }
      case 'restore': {
        const taken = takenBack.pop();
        return (
          taken &&
          adjust({
            ...taken,
            kind: taken.kind === 'dispute' ? 'dispute_won' : 'card_refund_failed',
          })
        );
      }
      case 'withhold': {
        const { owed } = await books.account();
        if (nanos(owed) === 0n) return;
        const payment = { advertiser_id: books.id, amount: owed, reference: randomUUID() };
        const sent = [payment, payment];
        const { results } = await app.api.ok('POST', '/payments/batch', {
          payments: sent,
          reject_overpayments: true,
        });
        expect(results.map(({ status }) => status)).toEqual(['recorded', 'duplicate']);
        expect(await books.account()).toMatchObject({ owed: money(0), owed_invoiced: money(0) });
        return;
      }
      case 'promo': {
        const expires_on = flag ? addDays(today(), 1 + (pick % 20)) : null;
        return books.post('promo-credits', { amount: money(1 + (units % 15)), expires_on });
      }
      case 'fee':
        return books.post('fees', {
          amount: money(1 + (units % 9)),
          description: 'Fee',
          invoice_now: flag,
        });
      case 'tax':
        return changeTax({ tax_rate: one(TAX_RATES)! });
      case 'datedTax': {
        const tax_rate = one(TAX_RATES)!;
        const tax_rate_from = addMonths(monthOf(today()), (units % 3) - 1);
        const [{ uninvoiced }] = await app.sql(
          `SELECT uninvoiced FROM billing.accounts WHERE advertiser_id = '${books.id}'`,
        );
        const rise = nanos(tax_rate) - lowestRate;
        if (rise > 0n) uncovered += (nanos(uninvoiced) * rise) / nanos('100');
        return changeTax({ tax_rate, tax_rate_from });
      }
      case 'reissue': {
        const invoice = one<any>(await books.invoices());
        if (!invoice) return;
        const answer = await books.reissue(invoice.id);
        if (answer.status !== 201) return answer;
        const added = nanos(answer.body.tax) - nanos((await books.notes()).at(-1).tax);
        if (added > 0n) uncovered += added;
        return answer;
      }
      case 'writeOff': {
        await books.post('fees', { amount: money(6), description: 'Fee', invoice_now: true });
        const invoice = one<any>(
          (await books.invoices()).filter(({ amount_due }) => nanos(amount_due) > 0n),
        );
        if (!invoice) return;
        const kind = flag ? 'bad_debt' : 'bank_fee';
        const answer = await books.writeOff(invoice.id, {
          kind,
          amount: units % 2 ? money(1 + (units % 5)) : null,
        });
        expect(signed((await books.account()).balance)).toBeLessThanOrEqual(0n);
        if (answer.status === 201 && pick % 2)
          payments.push((await app.api.pay(books.id, money(1), { invoice_id: invoice.id })).id);
        return answer;
      }
      case 'voidWriteOff': {
        const invoice = one<any>(
          (await books.invoices()).filter(({ status }) => status === 'uncollectible'),
        );
        if (!invoice) return;
        const path = `/invoices/${invoice.id}/write-offs`;
        hasVoided = true;
        return voidOne(path, one((await app.api.ok('GET', path)).data));
      }
      case 'oldBalance':
        return void (await importTwice(opening.balanceRow(amount)));
      case 'oldInvoice': {
        // A number is new, an earlier one that may have been voided, or the next that Adtill would issue.
        const [{ next }] = await app.sql(
          "SELECT coalesce(max(serial), 0) + 1 AS next FROM billing.invoices WHERE kind = 'invoice' AND NOT opening",
        );
        const earlier = one<any>(await opening.items())?.number;
        const number = flag ? (earlier ?? oldNumber()) : `INV-${next}`;
        const issued = addDays(today(), -units);
        const { created } = await importTwice(
          opening.invoiceRow(number, amount, issued, addDays(issued, pick % 40)),
        );
        uncovered += BigInt(created) * nanos(amount);
        return;
      }
      case 'voidOpening': {
        const item = one<any>(await opening.items());
        hasVoided ||= item?.kind === 'balance';
        return item && opening.voidItem(item);
      }
      case 'voidFee':
        return voidOne(`${books.path}/fees`, (await books.list('fees')).at(-1));
      case 'voidPromo':
        return voidOne(`${books.path}/promo-credits`, one(await books.list('promo-credits')));
      case 'lock': {
        const through = addDays(today(), -2 - (pick % 5));
        await app.api.ok('PUT', '/books', { locked_through: through });
        locked = { through, balances: await trialBalance(through) };
        return;
      }
      case 'discount': {
        const invoice = one<any>(await books.invoices());
        return invoice && books.discount(invoice.id, money(1 + (units % 9)));
      }
      case 'wait':
        clock.advance((pick % 20) * DAY_MS);
        return new ExpirePromoCreditsJob(app.nest.get(CommandBus)).run();
      case 'charge': {
        const batch = [0, 1, 2].map((n) =>
          click(campaigns[(pick + n) % 2], {
            price: money((units * (n + 1) + pick) / 137, 3),
            occurred_at: new Date(+clock.now() - (flag ? n * units * DAY_MS : 0)).toISOString(),
          }),
        );
        events.push(...batch.map(({ id }) => id));
        return app.api.post('/events', { events: batch });
      }
      case 'reverse':
        if (flag && events.length > 0) return books.reverse({ event_ids: [one(events)] });
        return books.reverse({
          campaign_id: one(campaigns),
          from: addDays(today(), -units),
          to: today(),
        });
      default:
        if (flag) clock.advance(31 * DAY_MS);
        return closeLastMonth();
    }
  }
  const closeLastMonth = async () =>
    expect((await books.close(addMonths(monthOf(today()), -1))).failures).toEqual([]);

  async function expectPromisesKept() {
    if (locked) expect(await trialBalance(locked.through)).toEqual(locked.balances);
    if (hasVoided) return;
    // An account that is past its limit has no rounding written off, so each invoice may add half a unit.
    const rounding = uncovered > 0n ? (BigInt((await books.invoices()).length) * unit) / 2n : 0n;
    const limit = BigInt(drawn.creditUnits) * unit + uncovered + rounding;
    expect(signed((await books.account()).balance) + limit).toBeGreaterThanOrEqual(0n);
  }

  for (const next of drawn.steps) {
    const answer = await act(next);
    expect([200, 201, 409]).toContain(answer?.status ?? 200);
    if (next.pick % 7 === 0) await updateSums(app);
    await expectPromisesKept();
  }
  clock.advance(70 * DAY_MS);
  await closeLastMonth();
  await expectPromisesKept();

  // Some postings are summed by now and some are not. The days are those on which something happened.
  const days: string[] = (await books.list('ledger')).map(({ date }: any) => date);
  const periods = drawn.steps.slice(0, 4).map(({ pick, units }, place) => {
    const to = addDays(days[pick % days.length]!, units % 2);
    return { from: addDays(to, -units * place), to };
  });
  await expectReportsToEqualTheRows(app, books.id, [
    ...periods,
    { from: addDays(today(), -99), to: today() },
  ]);

  const [invoices, notes]: any[][] = [await books.invoices(), await books.notes()];
  const notesOf = (invoice: any) => notes.filter(({ invoice_id }) => invoice_id === invoice.id);
  for (const invoice of invoices) {
    for (const figure of ['subtotal', 'tax', 'total'])
      expect(total(notesOf(invoice), figure)).toBeLessThanOrEqual(nanos(invoice[figure]));
    const { payments: paid, ...shown } = await books.invoice(invoice.id);
    const settled = total(paid, 'amount') + nanos(shown.credited) + nanos(shown.written_off);
    expect(nanos(shown.total) - settled).toBe(nanos(shown.amount_due));
  }
  // More is owed than is due only if a card took back more than it paid.
  const { owed, owed_invoiced } = await books.account();
  expect(owed).toBe(owed_invoiced);
  if (!hasVoided) expect(nanos(owed)).toBe(total(invoices, 'amount_due'));
  expect(nanos(owed)).toBeGreaterThanOrEqual(total(invoices, 'amount_due'));
  const unpaid = invoices.filter(({ amount_due }) => nanos(amount_due) > 0n);
  expect(drawn.creditUnits > 0 || hasVoided || uncovered > 0n ? [] : unpaid).toEqual([]);
  for (const id of campaigns) {
    // A discount names no campaign, yet can leave too little to credit for a later reversal.
    const lines = (documents: any[], ...ids: unknown[]) =>
      total(
        documents.flatMap(({ lines }) => lines).filter((line) => ids.includes(line.campaign_id)),
        'amount',
      );
    // A reissue repeats its invoice's lines, in the cancelling note and in the new invoice.
    const first = invoices.filter(({ replaces, opening }) => !replaces && !opening);
    const net =
      lines(first, id) -
      lines(
        notes.filter(({ reason }) => reason !== 'Wrong address'),
        id,
        null,
      );
    expect(net).toBeLessThanOrEqual(nanos((await app.api.campaign(id)).budget_total));
  }

  for (const campaign_id of campaigns)
    await books.reverse({ campaign_id, from: '2026-01-01', to: today() });
  const allNotes: any[] = await books.notes();
  for (const invoice of invoices.filter(({ lines }) => lines.every(({ unit }: any) => unit))) {
    const own = allNotes.filter(({ invoice_id }) => invoice_id === invoice.id);
    expect(total(own, 'total')).toBe(nanos(invoice.total));
  }
  for (const { kind, deferred_from } of await books.list('ledger'))
    seen.add(kind).add(deferred_from ? 'deferred' : kind);
  seen.add(drawn.currency);
}

async function expectSalesToReconcile() {
  for (const period of ['to=2026-07-15', 'from=2026-07-16&to=2026-09-30', 'from=2026-10-01']) {
    for (const row of (await app.api.ok('GET', `/reports/reconciliation?${period}`)).data) {
      const accrued = signed(row.uninvoiced_at_end) - signed(row.uninvoiced_at_start);
      expect(signed(row.net_sales) + accrued - signed(row.rounding)).toBe(signed(row.income));
    }
  }
}

it(
  `keeps its promises through ${CASES} random histories with seed ${SEED}`,
  async () => {
    // Outside the EU and the UK, tax in another currency waits for no exchange rate.
    await app.api.ok('PUT', '/seller', { ...SELLER, country: 'CH' });
    const seen = new Set<string>();
    await fc.assert(
      fc.asyncProperty(history, async (drawn) => {
        await replay(drawn, seen);
        // Card money is booked straight into billing here, so payments' own check would miss it at Stripe.
        for (const port of [BillingPort, CatalogPort])
          expect(await app.nest.get<CatalogPort>(port).verify()).toEqual([]);
        for (const month of ['2026-07', '2026-10'])
          expect((await app.nest.get(BillingPort).verifySince(month)).differences).toEqual([]);
        const { data: sales } = await app.api.ok('GET', '/reports/sales');
        const [{ issued }] = await app.sql(
          'SELECT count(*)::int AS issued FROM billing.invoices WHERE NOT opening',
        );
        expect(sales).toHaveLength(issued);
        await expectSalesToReconcile();
      }),
      { seed: SEED, numRuns: CASES, endOnFailure: true },
    );
    const wanted =
      'JPY EUR KWD payment void refund charge fee reversal tax write_off credit_note promo_credit promo_expiry ' +
      'fee_void promo_void reissue bad_debt bank_fee recovery write_back deferred ' +
      'card_refund card_refund_failed dispute dispute_won ' +
      'opening_funds opening_funds_void opening_invoice opening_invoice_void';
    expect(wanted.split(' ').filter((kind) => !seen.has(kind))).toEqual([]);
  },
  60_000 + CASES * 10_000,
);
