import { groupBy, sum, type Day, type Id, type Money } from '@adtill/kernel';
import { isStatementReference } from './bank-line';
import type { Name, Payee } from './payee';
import { daysBetween, hasWords, isLastingId, plainWords, type StatementLine } from './statement';

/** Finance may type a payment in weeks late, under the day of typing. */
export const MAX_DAYS_LATE = 45;
/** It may also type one in as soon as the payer announces it. */
const MAX_DAYS_EARLY = 10;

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
  private readonly byAdvertiser: Map<Id, KnownPayment[]>;
  private readonly typedByAmount: Map<string, KnownPayment[]>;
  private readonly claimed: Set<Id>;

  /** `claimed` are those that lines of earlier statements stand for. */
  constructor(payments: readonly KnownPayment[], claimed: Iterable<Id>) {
    this.claimed = new Set(claimed);
    this.byAdvertiser = groupBy(payments, ({ advertiserId }) => advertiserId);
    this.typedByAmount = groupBy(payments.filter(this.isOpen), amountKey);
  }

  claim(payments: readonly KnownPayment[]): void {
    for (const { id } of payments) this.claimed.add(id);
  }

  /** The payment that was typed in under the bank's id for this line. */
  withBankId(line: Transfer): KnownPayment | undefined {
    const { bankId } = line;
    if (bankId === null || !isLastingId(bankId)) return undefined;
    return this.typedWithAmount(line).find(
      (payment) => payment.reference === bankId && isNear(line, payment),
    );
  }

  /** The payee's payment of this amount on this day, or the one that has just settled its invoice. */
  surelyOf(line: Transfer, { advertiserId, invoice }: Payee): KnownPayment | undefined {
    const alike = this.typedBy(advertiserId).filter(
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
    const typed = this.typedBy(advertiserId).sort(byDistanceFrom(line));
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
    const near = this.typedWithAmount(line).filter((payment) => isClose(line, payment));
    return near.sort(byDistanceFrom(line)).slice(0, 1);
  }

  /** Whether the line may be the arrival of money that a card or netting has booked for the payee. */
  isPaidOut(line: StatementLine, { advertiserId, invoice }: Payee): boolean {
    const words = plainWords(`${line.text} ${line.details}`);
    return this.of(advertiserId).some(
      (payment) =>
        payment.channel !== 'bank' &&
        ((payment.invoiceId === invoice?.id && invoice.due === 0n) ||
          (payment.reference.length > 5 && hasWords(words, plainWords(payment.reference))) ||
          (payment.channel === 'netting' && payment.amount === line.amount)),
    );
  }

  /** The payments that a debit may take back. */
  returnedBy(line: Transfer, { advertiserId }: Name): KnownPayment[] {
    return this.of(advertiserId)
      .filter(
        ({ channel, amount, currency, date }) =>
          channel === 'bank' &&
          amount === -line.amount &&
          currency === line.currency &&
          daysBetween(line.date, date) <= MAX_DAYS_EARLY,
      )
      .sort(byDistanceFrom(line));
  }

  private of(advertiserId: Id): KnownPayment[] {
    return this.byAdvertiser.get(advertiserId) ?? [];
  }

  private typedBy(advertiserId: Id): KnownPayment[] {
    return this.of(advertiserId).filter(this.isOpen);
  }

  private typedWithAmount(line: Transfer): KnownPayment[] {
    return (this.typedByAmount.get(amountKey(line)) ?? []).filter(
      ({ id }) => !this.claimed.has(id),
    );
  }

  private readonly isOpen = (payment: KnownPayment): boolean =>
    isTyped(payment) && !this.claimed.has(payment.id);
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
