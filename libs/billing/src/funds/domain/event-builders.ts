import { toValues, type NewEvent } from '@adtill/kernel';
import {
  CardRefunded,
  CardRefundFailed,
  DisputeWon,
  FeeCharged,
  FeeVoided,
  OpeningItemEntered,
  OpeningItemVoided,
  PaymentDisputed,
  PaymentReceived,
  PaymentVoided,
  PromoCreditExpired,
  PromoCreditGranted,
  PromoCreditVoided,
  RefundPaid,
} from '../../billing.events';
import { Account } from '../../ledger/domain/account';
import { aboutAccount } from '../../ledger/domain/event-builders';
import type { Grant } from '../../ledger/domain/grants';
import type { Movement } from '../../ledger/domain/movement';

const MOVEMENT_EVENTS = {
  payment: PaymentReceived,
  void: PaymentVoided,
  refund: RefundPaid,
  card_refund: CardRefunded,
  card_refund_failed: CardRefundFailed,
  dispute: PaymentDisputed,
  dispute_won: DisputeWon,
  promo_credit: PromoCreditGranted,
  promo_void: PromoCreditVoided,
  fee: FeeCharged,
  fee_void: FeeVoided,
  opening_funds: OpeningItemEntered,
  opening_funds_void: OpeningItemVoided,
  opening_invoice: OpeningItemEntered,
  opening_invoice_void: OpeningItemVoided,
};

export function grantExpiry(account: Account, grant: Grant): NewEvent {
  const { currency } = account;
  const before = toValues({ ...grant, currency }, currency);
  return PromoCreditExpired.create({
    ...aboutAccount(account),
    subjectName: grant.reference,
    before,
    after: null,
  });
}

/** `subjectId` is the movement's own, except that a void or card adjustment is about its original. */
export function movementChange(account: Account, movement: Movement, subjectId: string): NewEvent {
  const { kind, amount, reference, date, note, invoiceId, campaignId, expiresOn } = movement;
  const { replaces, channel } = movement;
  const { currency, balance } = account.state;
  const facts = { amount, currency, reference, date, note, invoiceId, campaignId, expiresOn };
  return MOVEMENT_EVENTS[kind].create({
    subjectId,
    subjectName: reference,
    advertiserId: account.id,
    before: null,
    after: toValues({ ...facts, replaces, channel, balanceAfter: balance }, currency),
  });
}
