import type { Id, Month } from '@adtill/kernel';
import type { Fee, Usage } from '../domain/lines';

/** Billing months, from the one after `after` up to and including `through`. */
export interface Months {
  readonly after: Month | null;
  readonly through: Month;
}

/** What goes on invoices. It reads totals, so the number of events does not matter. */
export abstract class UsageStore {
  abstract usageOf(advertiserId: Id, months: Months): Promise<Usage[]>;
  /** Leaves out fees that got an invoice of their own. */
  abstract feesOf(advertiserId: Id, months: Months): Promise<Fee[]>;
}
