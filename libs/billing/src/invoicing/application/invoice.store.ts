import type { Id, Month, Page, PageRequest } from '@adtill/kernel';
import type { CreditableInvoice } from '../domain/credit-note';
import type {
  Invoice,
  InvoiceKind,
  InvoiceStatus,
  Series,
  StandingInvoice,
} from '../domain/invoice';
import type { LastNumbers } from '../domain/numbering';

/** `unpaid` is open or overdue. */
export type StatusFilter = InvoiceStatus | 'unpaid';

export interface InvoiceFilter {
  readonly kind: InvoiceKind;
  readonly advertiserId: Id | null;
  readonly month: Month | null;
  readonly status: StatusFilter | null;
  /** Part of the number, the buyer's legal name or the id. */
  readonly search: string | null;
  /** In any letter case. */
  readonly number: string | null;
  /** For credit notes: the invoice that they cite. */
  readonly invoiceId: Id | null;
  /** For credit notes. */
  readonly reference: string | null;
}

export abstract class InvoiceStore {
  abstract add(...documents: Invoice[]): Promise<void>;
  abstract find(kind: InvoiceKind, id: Id, now: Date): Promise<StandingInvoice | null>;
  abstract findInvoices(ids: readonly Id[], now: Date): Promise<StandingInvoice[]>;
  /** Invoices whose numbers have one of these keys, as `toSearchKey` makes them. */
  abstract findBySearchKeys(keys: readonly string[], now: Date): Promise<StandingInvoice[]>;
  /** The month's invoice or, if that was reissued, the latest that replaced it. */
  abstract findForMonth(advertiserId: Id, month: Month): Promise<Invoice | null>;
  /** Oldest first. */
  abstract notesOf(invoiceId: Id): Promise<Invoice[]>;
  /** Each late return adds a credit note, so they are summed without being read. */
  abstract toCreditable(invoice: Invoice): Promise<CreditableInvoice>;
  /** The one of these credit notes that cites the invoice. */
  abstract findNoteAmong(noteIds: readonly Id[], invoiceId: Id): Promise<Invoice | null>;
  /** The credit note of the discount or reissue that has this reference. */
  abstract findNoteByReference(advertiserId: Id, reference: string): Promise<Invoice | null>;
  abstract list(
    filter: InvoiceFilter,
    page: PageRequest<Id>,
    now: Date,
  ): Promise<Page<StandingInvoice>>;
  /** Returns overdue invoices that it has not returned before, and marks them so. */
  abstract takeNewlyOverdue(now: Date, limit: number): Promise<StandingInvoice[]>;
  /** Adtill's own that are overdue now, and became so later than `after` and by `through`. */
  abstract findOverdueSince(after: Date, through: Date, now: Date): Promise<StandingInvoice[]>;
  abstract countOverdue(advertiserId: Id | null, now: Date): Promise<number>;
  abstract lastNumbers(kind: InvoiceKind, year: Series['year']): Promise<LastNumbers>;
  /** The invoice or credit note that has it, in any letter case. A voided opening invoice has none. */
  abstract findByNumber(number: string): Promise<Invoice | null>;
  /** Those that `findByNumber` would find. */
  abstract takenNumbers(numbers: readonly string[]): Promise<string[]>;
}
