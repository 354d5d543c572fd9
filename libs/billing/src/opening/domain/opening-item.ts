import {
  ConflictError,
  formatMoney,
  InvalidError,
  parseAmount,
  parseDay,
  parseField,
  parseFields,
  parseText,
  type Day,
  type Id,
  type Money,
} from '@adtill/kernel';
import { parsePastDay } from '../../funds/domain/movement-drafts';
import type { Invoice } from '../../invoicing/domain/invoice';
import { remainingOf, type WriteOff } from '../../invoicing/domain/write-off';

/** A year before this is a slip, such as 0026 for 2026. */
const EARLIEST_DAY = '1990-01-01';

export type InvoiceHeading = Pick<Invoice, 'number' | 'issuedOn' | 'dueOn'>;

/** What earlier books left open: a prepaid balance, or what was still due on an invoice. */
interface OpeningFacts {
  readonly amount: Money;
  /** Null for a prepaid balance. */
  readonly invoice: InvoiceHeading | null;
}

export interface OpeningItem extends OpeningFacts {
  readonly id: Id;
  readonly advertiserId: Id;
  readonly currency: string;
  /** The day that it counts for. */
  readonly date: Day;
  readonly invoice: (InvoiceHeading & { readonly id: Id }) | null;
  readonly createdAt: Date;
  readonly voided: { readonly on: Day; readonly reason: string } | null;
}

export function parseOpening(
  { amount, invoice }: { amount: string; invoice: InvoiceHeading | null },
  currency: string,
  now: Date,
): OpeningFacts {
  const name = invoice ? 'amount_due' : 'balance';
  return {
    amount: parseField(name, amount, (given) => parseAmount(given, currency)),
    invoice: invoice && parseHeading(invoice, now),
  };
}

function parseHeading(given: InvoiceHeading, now: Date): InvoiceHeading {
  const heading = parseFields({
    number: () => parseText(given.number, 64).trim(),
    issuedOn: () => parsePastDay(given.issuedOn, now),
    dueOn: () => parseDay(given.dueOn),
  });
  if (heading.issuedOn < EARLIEST_DAY)
    throw InvalidError.field('issued_on', `must not be before ${EARLIEST_DAY}`);
  if (heading.dueOn < heading.issuedOn)
    throw InvalidError.field('due_on', 'must not be before issued_on');
  return heading;
}

/**
 * Says why an item is not to be entered, or null if it is. `earlier` are the advertiser's items for
 * the same balance or invoice number. A voided one still counts, so that importing an old file
 * again does not bring its mistake back.
 */
export function reasonToPassOver(
  facts: OpeningFacts,
  earlier: readonly OpeningItem[],
  restoreVoided: boolean,
): 'unchanged' | 'voided' | 'zero' | null {
  const standing = earlier.find(({ voided }) => voided === null);
  if (standing && differenceFrom(standing, facts) === null) return 'unchanged';
  if (!restoreVoided && earlier.some((item) => differenceFrom(item, facts) === null))
    return 'voided';
  if (!standing) return facts.amount === 0n ? 'zero' : null;
  const what = standing.invoice
    ? `invoice ${standing.invoice.number}`
    : 'this advertiser’s balance';
  throw new ConflictError(
    'opening_conflict',
    `${what} was imported with ${String(differenceFrom(standing, facts))}`,
  );
}

/** Completes "It was imported with". */
function differenceFrom(
  { amount, invoice, currency }: OpeningItem,
  given: OpeningFacts,
): string | null {
  const show = (money: Money): string => `${formatMoney(money, currency)} ${currency}`;
  if (amount !== given.amount) return `${show(amount)}, not ${show(given.amount)}`;
  if (!invoice || !given.invoice) return null;
  if (invoice.issuedOn !== given.invoice.issuedOn)
    return `issued_on ${invoice.issuedOn}, not ${given.invoice.issuedOn}`;
  return invoice.dueOn === given.invoice.dueOn
    ? null
    : `due_on ${invoice.dueOn}, not ${given.invoice.dueOn}`;
}

/** A transfer names an invoice by its number alone, so no two may share one. */
export function assertNumberFree(holder: Invoice | null): void {
  if (!holder) return;
  const how = holder.isOpening ? 'was imported for' : 'was issued by Adtill to';
  throw new ConflictError('number_in_use', `${holder.number} ${how} ${holder.buyer.legalName}`);
}

/** The write-off would stay in the books, and turn into funds. */
export function assertNotWrittenOff(writeOffs: readonly WriteOff[]): void {
  const standing = writeOffs.find((writeOff) => remainingOf(writeOff) > 0n);
  if (!standing) return;
  throw new ConflictError(
    'written_off',
    `${standing.invoiceNumber} has a write-off. Void the write-off first`,
  );
}
