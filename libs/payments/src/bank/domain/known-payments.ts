import { addDays, groupBy, sum, type Day, type Id, type Money } from '@adtill/kernel';
import { isStatementReference } from './bank-line';
import type { Name, Payee } from './payee';
import { daysBetween, hasWords, isLastingId, plainWords, type StatementLine } from './statement';

/** Finance may type a payment in weeks late, under the day of typing. */
export const MAX_DAYS_LATE = 45;
/** It may also type one in as soon as the payer announces it. */
const MAX_DAYS_EARLY = 10;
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

type Transfer = Pick<StatementLine, 'date' | 'valueDate' | 'amount' | 'currency' | 'bankId'>;

/** The payments around a statement's days. One that was typed in accounts for one line at most. */
export class KnownPayments {
  private readonly byBank: Map<Id, KnownPayment[]>;
  private readonly byClearing: Map<Id, KnownPayment[]>;
  private readonly typed: Record<'advertiser' | 'reference' | 'day', Map<string, KnownPayment[]>>;
  private readonly claimed: Set<Id>;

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
      day: groupBy(typed, (payment) => `${amountKey(payment)} ${payment.date}`),
    };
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

  /** One payment of the amount, several of one day that add up to it, or one for the same invoice. */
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
    return (
      [...near.map((payment) => [payment]), ...sameDays].find(
        (payments) => sum(payments, ({ amount }) => amount) === line.amount,
      ) ?? sameInvoice.slice(0, 1)
    );
  }

  /** For a line that names nobody. */
  possiblyOfAnyone(line: Transfer): KnownPayment[] {
    if (this.typed.day.size === 0) return [];
    for (const days of NEAREST_DAYS) {
      const payment = this.typed.day
        .get(`${amountKey(line)} ${addDays(line.date, days)}`)
        ?.find(({ id }) => !this.claimed.has(id));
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
