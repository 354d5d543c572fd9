import { formatMoney, mapBatches, optional, type Batches } from '@adtill/kernel';
import { Field, reportColumnsOf, ReportResponse, type Report } from '@adtill/platform';
import {
  STATEMENT_KINDS,
  type StatementKind,
  type StatementLine,
} from '../application/books.store';
import { BooksQuery } from './books-request.dto';

const NULLABLE = { nullable: true };

export class StatementQuery extends BooksQuery {
  @Field('boolean', {
    optional: true,
    description: 'Adds a row for each invoice, at the end of its day. It moves no money.',
  })
  invoices?: boolean;
}

class StatementRowResponse {
  @Field('date', { ...NULLABLE, description: 'Null for the balance at an open end.' }) date!:
    string | null;
  @Field(STATEMENT_KINDS) kind!: StatementKind;
  @Field('text', NULLABLE) reference!: string | null;
  @Field('id', NULLABLE) campaign_id!: string | null;
  @Field('text', NULLABLE) campaign_name!: string | null;
  @Field('text') currency!: string;
  @Field('amount', { description: 'A payment is positive, and a charge negative.' })
  amount!: string;
  @Field('amount', { description: 'After this row; below zero, the advertiser owes.' })
  balance!: string;
  @Field('amount', { description: 'The change in promotional credit.' }) promo!: string;
  @Field('amount') promo_balance!: string;
  @Field('amount', {
    ...NULLABLE,
    description: 'On the two balance rows: the charges and fees that no invoice had by then.',
  })
  uninvoiced!: string | null;
  @Field('id', { ...NULLABLE, description: 'On an `invoice` row.' }) invoice_id!: string | null;
  @Field('amount', NULLABLE) invoice_total!: string | null;
}

export class StatementResponse extends ReportResponse {
  @Field(StatementRowResponse, { list: true }) data!: StatementRowResponse[];
}

export function showStatement(lines: Batches<StatementLine>): Report<StatementRowResponse> {
  return { columns: reportColumnsOf(StatementRowResponse), rows: mapBatches(lines, showLine) };
}

function showLine({ currency, ...line }: StatementLine): StatementRowResponse {
  return {
    date: line.date,
    kind: line.kind,
    reference: line.reference,
    campaign_id: line.campaignId,
    campaign_name: line.campaignName,
    currency,
    amount: formatMoney(line.amount, currency),
    balance: formatMoney(line.balance, currency),
    promo: formatMoney(line.promo, currency),
    promo_balance: formatMoney(line.promoBalance, currency),
    uninvoiced: optional(line.uninvoiced, (amount) => formatMoney(amount, currency)),
    invoice_id: line.invoice?.id ?? null,
    invoice_total: line.invoice && formatMoney(line.invoice.total, currency),
  };
}
