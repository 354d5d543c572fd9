import { toValues, type NewEvent } from '@adtill/kernel';
import { ReversalMade } from '../../billing.events';
import type { Reversal } from './reversal';

export function reversalChange(reversal: Reversal, currency: string): NewEvent {
  const {
    id,
    advertiserId,
    reference,
    reason,
    eventCount,
    amount,
    promo,
    returned,
    creditNoteIds,
  } = reversal;
  const facts = { amount, promo, returned, currency, reference, reason, eventCount, creditNoteIds };
  return ReversalMade.create({
    subjectId: id,
    subjectName: reference,
    advertiserId,
    before: null,
    after: toValues(facts, currency),
  });
}
