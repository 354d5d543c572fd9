import {
  monthOf,
  PAID_KIND,
  roundDown,
  sum,
  type Id,
  type Money,
  type Month,
  type PricingModel,
} from '@adtill/kernel';
import type { MovementFacts } from '../../ledger/domain/movement';
import type { InvoiceLine } from './invoice';

/** What one campaign's events of one month were billed, net of reversals. */
export interface Usage {
  readonly campaignId: Id;
  /** Like the purchase order, as it was at the end of `month`. */
  readonly name: string;
  readonly purchaseOrder: string | null;
  readonly pricingModel: PricingModel;
  /** The month whose invoice has it. */
  readonly billingMonth: Month;
  readonly month: Month;
  readonly units: bigint;
  readonly cash: Money;
  readonly promo: Money;
}

export interface Fee extends Pick<MovementFacts, 'amount' | 'date' | 'note' | 'campaignId'> {
  readonly purchaseOrder: string | null;
}

export interface BillableMonth {
  readonly month: Month;
  readonly usage: readonly Usage[];
  readonly fees: readonly Fee[];
}

/** Before any line is rounded. */
export function exactAmountOf({ usage, fees }: BillableMonth): Money {
  return sum(usage, ({ cash }) => cash) + sum(fees, ({ amount }) => amount);
}

/** Rounded down, so that a campaign's invoices never add up to more than its budget. */
export function usageLine(usage: Usage, currency: string): InvoiceLine {
  const { campaignId, name, month, purchaseOrder, promo } = usage;
  return {
    campaignId,
    month,
    description: month === usage.billingMonth ? name : `${name} (late events of ${month})`,
    unit: PAID_KIND[usage.pricingModel],
    quantity: usage.units,
    purchaseOrder,
    promo,
    amount: roundDown(usage.cash, currency),
  };
}

export function flatLine(month: Month, description: string, amount: Money): InvoiceLine {
  return {
    campaignId: null,
    month,
    description,
    unit: null,
    quantity: 1n,
    purchaseOrder: null,
    promo: 0n,
    amount,
  };
}

export function feeLine({ amount, date, note, campaignId, purchaseOrder }: Fee): InvoiceLine {
  return { ...flatLine(monthOf(date), note ?? 'Fee', amount), campaignId, purchaseOrder };
}
