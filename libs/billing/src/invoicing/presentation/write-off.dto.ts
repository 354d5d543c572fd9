import { toValues, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { REFERENCE } from '../../ledger/presentation/amount-request.dto';
import {
  recoveredOf,
  remainingOf,
  voidOfWriteOff,
  WRITE_OFF_KINDS,
  type WriteOff,
  type WriteOffDraft,
  type WriteOffKind,
} from '../domain/write-off';

export class WriteOffInvoiceRequest {
  @Field(WRITE_OFF_KINDS) kind!: WriteOffKind;
  @Field('decimal', {
    optional: true,
    nullable: true,
    description: 'With tax. Default: all that is due.',
  })
  amount?: DecimalInput | null;
  @Field('text', { description: REFERENCE }) reference!: string;
  @Field('text') reason!: string;

  toDraft(): WriteOffDraft {
    const { kind, reference, reason } = this;
    return { kind, amount: this.amount ?? null, reference, reason };
  }
}

export class WriteOffResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('id') invoice_id!: string;
  @Field(WRITE_OFF_KINDS) kind!: WriteOffKind;
  @Field('amount') amount!: string;
  @Field('amount', { description: 'What was paid after all.' }) recovered!: string;
  @Field('amount', {
    description: 'What is still written off, after payments, credit notes and a void.',
  })
  remaining!: string;
  @Field('text') currency!: string;
  @Field('text') reference!: string;
  @Field('text') reason!: string;
  @Field('date') date!: string;
  @Field('date', { nullable: true }) voided_on!: string | null;
  @Field('text', { nullable: true }) void_reason!: string | null;
  @Field('instant') created_at!: string;
}

export function showWriteOff(writeOff: WriteOff): WriteOffResponse {
  const { id, advertiserId, invoiceId, kind, amount, currency, reference, reason, date } = writeOff;
  const voiding = voidOfWriteOff(writeOff);
  return toValues(
    {
      ...{ id, advertiserId, invoiceId, kind, amount },
      recovered: recoveredOf(writeOff),
      remaining: remainingOf(writeOff),
      ...{ currency, reference, reason, date },
      voidedOn: voiding?.date ?? null,
      voidReason: voiding?.reason ?? null,
      createdAt: writeOff.createdAt,
    },
    currency,
  );
}
