import {
  addDays,
  daysBetween,
  entryOf,
  groupBy,
  isStatementReference,
  MAX_DAYS_EARLY,
  MAX_DAYS_LATE,
  sum,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import type { Name, Payee } from './payee';
import { hasWords, isLastingId, plainWords, type StatementLine } from './statement';

const NEAREST_DAYS = Array.from(
  { length: 2 * MAX_DAYS_EARLY + 1 },
  (_, n) => n - MAX_DAYS_EARLY,
).sort((a, b) => Math.abs(a) - Math.abs(b));

/** A payment in billing that is not voided. */
export interface KnownPayment {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly channel: 'bank' | 'card' | 'netting';
  readonly amount: Money;
  readonly currency: string;
  readonly reference: string;
  readonly date: Day;
  readonly invoiceId: Id | null;
}

type Transfer = Pick<
  StatementLine,
  'date' | 'valueDate' | 'amount' | 'currency' | 'bankId' | 'charges'
>;

/** The payments around a statement's days. One that was typed in accounts for one line at most. */
export class KnownPayments {
  private readonly byBank: Map<Id, KnownPayment[]>;
  private readonly byClearing: Map<Id, KnownPayment[]>;
  private readonly typed: Record<'advertiser' | 'reference', Map<string, KnownPayment[]>>;
  private readonly typedByAmountAndDay = new Map<string, Map<Day, KnownPayment[]>>();
  private readonly claimed: Set<Id>;
  private readonly nearestDays = new Map<Day, Day[]>();

  /** `claimed` are those that lines of earlier statements stand for. */
  constructor(payments: readonly KnownPayment[], claimed: Iterable<Id>) {
    const advertiserOf = ({ advertiserId }: KnownPayment): Id => advertiserId;
    const typed = payments.filter(isTyped);
    this.claimed = new Set(claimed);
    this.byBank = groupBy(
      payments.filter(({ channel }) => channel === 'bank'),
      advertiserOf,
    );
    this.byClearing = groupBy(
      payments.filter(({ channel }) => channel !== 'bank'),
      advertiserOf,
    );
    this.typed = {
      advertiser: groupBy(typed, advertiserOf),
      reference: groupBy(typed, (payment) => `${amountKey(payment)} ${payment.reference}`),
    };
    for (const [amount, alike] of groupBy(typed, amountKey))
      this.typedByAmountAndDay.set(
        amount,
        groupBy(alike, ({ date }) => date),
      );
  }

  claim(payments: readonly KnownPayment[]): void {
    for (const { id } of payments) this.claimed.add(id);
  }

  /** The payment that was typed in under the bank's id for this line. */
  withBankId(line: Transfer): KnownPayment | undefined {
    const { bankId } = line;
    if (bankId === null || !isLastingId(bankId)) return undefined;
    return this.open('reference', `${amountKey(line)} ${bankId}`).find((p) => isNear(line, p));
  }

  /** The payee's payment of this amount on this day, or the one that has just settled its invoice. */
  surelyOf(line: Transfer, { advertiserId, invoice }: Payee): KnownPayment | undefined {
    const alike = this.open('advertiser', advertiserId).filter(
      (payment) =>
        amountKey(payment) === amountKey(line) &&
        (!invoice || !payment.invoiceId || payment.invoiceId === invoice.id),
    );
    return (
      alike.find(({ date }) => date === line.date || date === line.valueDate) ??
      alike.find(
        (payment) =>
          payment.invoiceId === invoice?.id && invoice.due === 0n && isNear(line, payment),
      )
    );
  }

  /** One payment of the amount, with or without the charges, several of one day that add up to it, or one for the same invoice. */
  possiblyOf(line: Transfer, { advertiserId, invoiceId }: Name): KnownPayment[] {
    const typed = this.open('advertiser', advertiserId).sort(byDistanceFrom(line));
    const near = typed.filter((payment) => isNear(line, payment));
    const sameDays = [...groupBy(near, ({ date }) => date).values()];
    const sameInvoice = typed.filter(
      (payment) =>
        invoiceId !== null &&
        payment.invoiceId === invoiceId &&
        // It may have been typed in before the bank's charges, or converted.
        (payment.amount === line.amount || isClose(line, payment)),
    );
    const amounts = [line.amount, line.amount + (line.charges ?? 0n)];
    return (
      [...near.map((payment) => [payment]), ...sameDays].find((payments) =>
        amounts.includes(sum(payments, ({ amount }) => amount)),
      ) ?? sameInvoice.slice(0, 1)
    );
  }

  /** For a line that names nobody. */
  possiblyOfAnyone(line: Transfer): KnownPayment[] {
    const byDay = this.typedByAmountAndDay.get(amountKey(line));
    if (!byDay) return [];
    const days = entryOf(this.nearestDays, line.date, () =>
      NEAREST_DAYS.map((n) => addDays(line.date, n)),
    );
    for (const day of days) {
      const payment = byDay.get(day)?.find(({ id }) => !this.claimed.has(id));
      if (payment) return [payment];
    }
    return [];
  }

  /** Whether the line may be the arrival of money that a card or netting has booked for the payee. */
  isPaidOut(line: StatementLine, { advertiserId, invoice }: Payee): boolean {
    const words = plainWords(`${line.text} ${line.details}`);
    return (this.byClearing.get(advertiserId) ?? []).some(
      (payment) =>
        (payment.invoiceId === invoice?.id && invoice.due === 0n) ||
        (payment.reference.length > 5 && hasWords(words, plainWords(payment.reference))) ||
        (payment.channel === 'netting' && payment.amount === line.amount),
    );
  }

  /** The payments that a debit may take back. */
  returnedBy(line: Transfer, { advertiserId }: Name): KnownPayment[] {
    return (this.byBank.get(advertiserId) ?? [])
      .filter(
        ({ amount, currency, date }) =>
          amount === -line.amount &&
          currency === line.currency &&
          daysBetween(line.date, date) <= MAX_DAYS_EARLY,
      )
      .sort(byDistanceFrom(line));
  }

  private open(index: keyof typeof this.typed, key: string): KnownPayment[] {
    return (this.typed[index].get(key) ?? []).filter(({ id }) => !this.claimed.has(id));
  }
}

export function isTyped({ channel, reference }: KnownPayment): boolean {
  return channel === 'bank' && !isStatementReference(reference);
}

function amountKey({ amount, currency }: Pick<Transfer, 'amount' | 'currency'>): string {
  return `${String(amount)} ${currency}`;
}

function isNear(line: Transfer, payment: KnownPayment): boolean {
  const daysLate = daysBetween(line.date, payment.date);
  return daysLate >= -MAX_DAYS_EARLY && daysLate <= MAX_DAYS_LATE;
}

function isClose(line: Transfer, payment: KnownPayment): boolean {
  return Math.abs(daysBetween(line.date, payment.date)) <= MAX_DAYS_EARLY;
}

function byDistanceFrom(line: Transfer): (a: KnownPayment, b: KnownPayment) => number {
  const distance = ({ date }: KnownPayment): number => Math.abs(daysBetween(line.date, date));
  return (a, b) => distance(a) - distance(b);
}
