import { toValues, type Change } from '@adtill/kernel';
import { Account } from '../../ledger/domain/account';
import { aboutAccount } from '../../ledger/domain/changes';
import type { Grant } from '../../ledger/domain/grants';
import type { Movement, MovementKind } from '../../ledger/domain/movement';

const MOVEMENT_ACTIONS: Readonly<Record<MovementKind, Change['action']>> = {
  payment: 'payment.received',
  void: 'payment.voided',
  refund: 'refund.paid',
  promo_credit: 'promo_credit.granted',
  fee: 'fee.charged',
};

export function grantExpiry(account: Account, grant: Grant): Change {
  const { currency } = account;
  const before = toValues({ ...grant, currency }, currency);
  return {
    action: 'promo_credit.expired',
    ...aboutAccount(account),
    subjectName: grant.reference,
    before,
    after: null,
  };
}

/** `subjectId` is the movement's own, except that a void is about its payment. */
export function movementChange(account: Account, movement: Movement, subjectId: string): Change {
  const { kind, amount, reference, date, note, invoiceId, campaignId, expiresOn } = movement;
  const { currency, balance } = account.state;
  const facts = { amount, currency, reference, date, note, invoiceId, campaignId, expiresOn };
  return {
    action: MOVEMENT_ACTIONS[kind],
    subjectId,
    subjectName: reference,
    advertiserId: account.id,
    before: null,
    after: toValues({ ...facts, replaces: movement.replaces, balanceAfter: balance }, currency),
  };
}
