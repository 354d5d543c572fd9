import { formatMoney } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { OpeningItem } from '../domain/opening-item';

const OF_INVOICE = { nullable: true, description: 'Null for a prepaid balance.' };

export class OpeningItemResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field(['balance', 'invoice']) kind!: 'balance' | 'invoice';
  @Field('amount', { description: 'What was prepaid, or still due, when it was imported.' })
  amount!: string;
  @Field('text') currency!: string;
  @Field('date', { description: 'The day that it counts for: an invoice’s date of issue.' })
  date!: string;
  @Field('id', OF_INVOICE) invoice_id!: string | null;
  @Field('text', OF_INVOICE) number!: string | null;
  @Field('date', OF_INVOICE) due_on!: string | null;
  @Field('instant') created_at!: string;
  @Field('date', { nullable: true, description: 'When it was voided. The void counts for `date`.' })
  voided_on!: string | null;
  @Field('text', { nullable: true }) void_reason!: string | null;
}

export function showOpeningItem({ invoice, voided, ...item }: OpeningItem): OpeningItemResponse {
  return {
    id: item.id,
    advertiser_id: item.advertiserId,
    kind: invoice ? 'invoice' : 'balance',
    amount: formatMoney(item.amount, item.currency),
    currency: item.currency,
    date: item.date,
    invoice_id: invoice?.id ?? null,
    number: invoice?.number ?? null,
    due_on: invoice?.dueOn ?? null,
    created_at: item.createdAt.toISOString(),
    voided_on: voided?.on ?? null,
    void_reason: voided?.reason ?? null,
  };
}
