import { searchTextOf, type Id } from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { Invoice, InvoiceKind } from '../domain/invoice';
import { invoices } from './invoice.table';

interface InvoiceSearchTextRow {
  advertiser_id: Id;
  document_id: Id;
  document_kind: InvoiceKind;
  search_text: string;
}

/** Apart from the documents, because a search reads every row and theirs are wide. */
export const invoiceSearchTexts = new Table<InvoiceSearchTextRow>(
  'billing',
  'invoice_search_texts',
  {
    columns: {
      advertiser_id: { type: 'uuid', primary: true },
      document_id: { type: 'uuid', primary: true, foreignKey: { target: invoices.entityName } },
      document_kind: { type: 'text' },
      search_text: SEARCH_TEXT,
    },
  },
);

export function toSearchTextRow({
  id,
  kind,
  advertiserId,
  number,
  buyer,
}: Invoice): InvoiceSearchTextRow {
  return {
    advertiser_id: advertiserId,
    document_id: id,
    document_kind: kind,
    search_text: searchTextOf(number, buyer.legalName),
  };
}
