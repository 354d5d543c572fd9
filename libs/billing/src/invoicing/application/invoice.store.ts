import type { Id, Money, Month, Page, PageRequest } from '@adtill/kernel';
import type {
  Invoice,
  InvoiceKind,
  InvoiceStatus,
  Series,
  StandingInvoice,
} from '../domain/invoice';
import type { LastNumbers } from '../domain/numbering';
import type { Settlement } from '../domain/settlement';

export interface InvoiceFilter {
  readonly kind: InvoiceKind;
  readonly advertiserId: Id | null;
  readonly month: Month | null;
  readonly status: InvoiceStatus | null;
  /** For credit notes: the invoice that they cite. */
  readonly invoiceId: Id | null;
}

export abstract class InvoiceStore {
  abstract add(invoice: Invoice): Promise<void>;
  abstract find(kind: InvoiceKind, id: Id, now: Date): Promise<StandingInvoice | null>;
  abstract findForMonth(advertiserId: Id, month: Month): Promise<Invoice | null>;
  abstract notesOf(invoiceId: Id): Promise<Invoice[]>;
  /** The credit note that finance issued by hand under this reference. */
  abstract findDiscount(advertiserId: Id, reference: string): Promise<Invoice | null>;
  abstract list(
    filter: InvoiceFilter,
    page: PageRequest<Id>,
    now: Date,
  ): Promise<Page<StandingInvoice>>;
  /** Returns overdue invoices that it has not returned before, and marks them so. */
  abstract takeNewlyOverdue(now: Date, limit: number): Promise<StandingInvoice[]>;
  abstract lastNumbers(kind: InvoiceKind, year: Series['year']): Promise<LastNumbers>;
  /** Whether an invoice or a credit note has it. */
  abstract hasNumber(number: string): Promise<boolean>;
  abstract settlementOf(advertiserId: Id): Promise<Settlement>;
  abstract saveAmountsDue(amounts: ReadonlyMap<Id, Money>): Promise<void>;
}
