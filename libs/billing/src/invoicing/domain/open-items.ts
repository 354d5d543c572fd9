import { daysBetween, sum, type Day, type Money } from '@adtill/kernel';
import type { Invoice } from './invoice';
import type { Letterhead } from './invoice-details';

export interface UnpaidInvoice extends Pick<
  Invoice,
  'id' | 'number' | 'month' | 'issuedOn' | 'dueOn' | 'total'
> {
  readonly amountDue: Money;
}

export interface OpenItem extends UnpaidInvoice {
  /** Zero up to and including its due date. */
  readonly daysOverdue: number;
}

/** What one advertiser has yet to pay, oldest first. */
export interface OpenItems {
  readonly asOf: Day;
  readonly currency: string;
  readonly items: readonly OpenItem[];
  readonly totalDue: Money;
  readonly totalOverdue: Money;
}

/** Open items as they are sent to the advertiser. */
export type OpenItemsLetter = OpenItems & Letterhead;

export function openItemsOf(
  unpaid: readonly UnpaidInvoice[],
  currency: string,
  asOf: Day,
): OpenItems {
  const items = unpaid.map((invoice) => ({
    ...invoice,
    daysOverdue: Math.max(0, daysBetween(invoice.dueOn, asOf)),
  }));
  const totalDue = sum(items, ({ amountDue }) => amountDue);
  const totalOverdue = sum(items, ({ amountDue, daysOverdue }) =>
    daysOverdue > 0 ? amountDue : 0n,
  );
  return { asOf, currency, items, totalDue, totalOverdue };
}
