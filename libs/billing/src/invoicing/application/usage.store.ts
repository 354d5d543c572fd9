import { groupBy, monthOf, type Day, type Id, type Month } from '@adtill/kernel';
import type { BillableMonth, Fee, Usage } from '../domain/lines';

/** Billing months, from the one after `after` up to and including `through`, if that is given. */
export interface Months {
  readonly after: Month | null;
  readonly through: Month | null;
}

/** What goes on invoices. It reads totals, so the number of events does not matter. */
export abstract class UsageStore {
  /** Of all the advertiser's campaigns, unless some are named. */
  abstract usageOf(advertiserId: Id, months: Months, campaignIds?: readonly Id[]): Promise<Usage[]>;
  /** Leaves out fees that got an invoice of their own. */
  abstract feesOf(advertiserId: Id, months: Months): Promise<Fee[]>;

  /** The `billableMonths` that are open, up to `through`, of all advertisers at once. */
  abstract openMonths(through: Month): Promise<{ advertiserId: Id; month: Month }[]>;

  /** The earliest day before `end`, of any advertiser, whose events are billed and not yet invoiced. */
  abstract firstUninvoicedDay(end: Day): Promise<Day | null>;

  /** The months that have something to invoice, oldest first. */
  async billableMonths(advertiserId: Id, months: Months): Promise<BillableMonth[]> {
    const billed = (await this.usageOf(advertiserId, months)).filter(
      ({ cash, promo }) => cash + promo > 0n,
    );
    const usage = groupBy(billed, ({ billingMonth }) => billingMonth);
    const fees = groupBy(await this.feesOf(advertiserId, months), ({ date }) => monthOf(date));
    return [...new Set([...usage.keys(), ...fees.keys()])]
      .sort()
      .map((month) => ({ month, usage: usage.get(month) ?? [], fees: fees.get(month) ?? [] }));
  }
}
