import { formatMoney, required, sum, toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import {
  cashPaidIn,
  CHANNELS,
  type Channel,
  type MovementKind,
} from '../../ledger/domain/movement';
import type { MovementView } from '../application/movement-views';

const NULLABLE = { nullable: true };

abstract class MovementResponse {
  @Field('id') id!: string;
  @Field('id') advertiser_id!: string;
  @Field('amount') amount!: string;
  @Field('text') currency!: string;
  @Field('text') reference!: string;
  @Field('instant') created_at!: string;
}

function showMovement({ movement, account }: MovementView): Readonly<MovementResponse> {
  const { id, advertiserId, amount, reference, createdAt } = movement;
  const { currency } = account;
  return toValues({ id, advertiserId, amount, currency, reference, createdAt }, currency);
}

abstract class VoidableResponse extends MovementResponse {
  @Field('date', NULLABLE) voided_on!: string | null;
  @Field('text', NULLABLE) void_reason!: string | null;
}

function showVoidable(view: MovementView): Readonly<VoidableResponse> {
  const { voidedBy } = view;
  return {
    ...showMovement(view),
    voided_on: voidedBy?.date ?? null,
    void_reason: voidedBy?.note ?? null,
  };
}

class PaidInvoiceResponse {
  @Field('id') invoice_id!: string;
  @Field('text') number!: string;
  @Field('amount', { description: 'The part of the payment that went to this invoice.' })
  amount!: string;
}

export class PaymentResponse extends VoidableResponse {
  @Field('date') received_on!: string;
  @Field(CHANNELS) channel!: Channel;
  @Field('amount', { description: 'What was refunded to its card.' }) refunded!: string;
  @Field('amount', { description: 'What disputes have taken back, unless they were won.' })
  disputed!: string;
  @Field('text', NULLABLE) method!: string | null;
  @Field('id', NULLABLE) invoice_id!: string | null;
  @Field(PaidInvoiceResponse, { list: true, description: 'What it has paid so far.' })
  invoices!: PaidInvoiceResponse[];
  @Field('id', { ...NULLABLE, description: 'The voided payment whose place it takes.' })
  replaces!: string | null;
  @Field('id', NULLABLE) replaced_by!: string | null;
}

export function showPayment(view: MovementView): PaymentResponse {
  const { movement, replacedBy, allocations, adjustments, account } = view;
  const takenBack = (...kinds: MovementKind[]): string =>
    formatMoney(
      -sum(
        adjustments.filter(({ kind }) => kinds.includes(kind)),
        cashPaidIn,
      ),
      account.currency,
    );
  return {
    ...showVoidable(view),
    received_on: movement.date,
    channel: required(movement.channel, 'a payment’s channel'),
    refunded: takenBack('card_refund', 'card_refund_failed'),
    disputed: takenBack('dispute', 'dispute_won'),
    method: movement.note,
    invoice_id: movement.invoiceId,
    invoices: allocations.map(({ invoice, amount }) =>
      toValues({ invoiceId: invoice.id, number: invoice.number, amount }, account.currency),
    ),
    replaces: movement.replaces,
    replaced_by: replacedBy?.id ?? null,
  };
}

export class RefundResponse extends MovementResponse {
  @Field(CHANNELS) channel!: Channel;
  @Field('date') date!: string;
  @Field('text', NULLABLE) reason!: string | null;
}

export function showRefund(view: MovementView): Readonly<RefundResponse> {
  const { channel, date, note } = view.movement;
  return {
    ...showMovement(view),
    channel: required(channel, 'a refund’s channel'),
    date,
    reason: note,
  };
}

export class PromoCreditResponse extends VoidableResponse {
  @Field('date') date!: string;
  @Field('text', NULLABLE) reason!: string | null;
  @Field('date', NULLABLE) expires_on!: string | null;
  @Field('amount', {
    description: 'What is not yet spent, voided, or taken off the books after it expired.',
  })
  remaining!: string;
  @Field('amount', { description: 'What was left when it was voided.' }) voided!: string;
}

export function showPromoCredit(view: MovementView): PromoCreditResponse {
  const { movement, account, voidedBy } = view;
  const grant = account.state.grants.find(({ reference }) => reference === movement.reference);
  return {
    ...showVoidable(view),
    date: movement.date,
    reason: movement.note,
    expires_on: movement.expiresOn,
    remaining: formatMoney(grant?.remaining ?? 0n, account.currency),
    voided: formatMoney(voidedBy?.amount ?? 0n, account.currency),
  };
}

export class FeeResponse extends VoidableResponse {
  @Field('date') date!: string;
  @Field('text', NULLABLE) description!: string | null;
  @Field('id', NULLABLE) campaign_id!: string | null;
  @Field('id', { ...NULLABLE, description: 'Its own invoice; null if it goes on the month’s.' })
  invoice_id!: string | null;
}

export function showFee(view: MovementView): FeeResponse {
  const { date, note, campaignId, invoiceId } = view.movement;
  return {
    ...showVoidable(view),
    // The void itself is dated as its fee.
    voided_on: view.voidedBy && view.account.today(view.voidedBy.createdAt),
    date,
    description: note,
    campaign_id: campaignId,
    invoice_id: invoiceId,
  };
}
