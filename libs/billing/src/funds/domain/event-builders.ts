import { toValues, type NewEvent } from '@adtill/kernel';
import {
  FeeCharged,
  FeeVoided,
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
  promo_credit: PromoCreditGranted,
  promo_void: PromoCreditVoided,
  fee: FeeCharged,
  fee_void: FeeVoided,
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

/** `subjectId` is the movement's own, except that a void is about what it voids. */
export function movementChange(account: Account, movement: Movement, subjectId: string): NewEvent {
  const { kind, amount, reference, date, note, invoiceId, campaignId, expiresOn } = movement;
  const { currency, balance } = account.state;
  const facts = { amount, currency, reference, date, note, invoiceId, campaignId, expiresOn };
  return MOVEMENT_EVENTS[kind].create({
    subjectId,
    subjectName: reference,
    advertiserId: account.id,
    before: null,
    after: toValues({ ...facts, replaces: movement.replaces, balanceAfter: balance }, currency),
  });
}
