import type { Author, Id } from '@adtill/kernel';
import type { Advertiser } from '../../domain/advertiser';
import type { Campaign } from '../../domain/campaign';

interface Decided<Kind, Subject> {
  readonly kind: Kind;
  readonly subjectId: Id;
  /** The subject as the write left it; null if it was deleted. */
  readonly after: Subject | null;
  readonly by: Author;
}

export type AdvertiserDecision = Decided<'advertiser', Advertiser>;
export type CampaignDecision = Decided<'campaign', Campaign>;
/** A write that billing has committed, and that catalog may or may not have. */
export type Decision = AdvertiserDecision | CampaignDecision;

/** Whether catalog, which holds `present`, lacks this write. */
export function isMissing(
  { after }: Decision,
  present: Advertiser | Campaign | null | undefined,
): boolean {
  return after ? after.version > (present?.version ?? 0) : Boolean(present);
}

export abstract class Receipts {
  /** The latest unsettled write to each subject, under its receipt's id and in that order. */
  abstract listOpen(after: Id | null, limit: number): Promise<Map<Id, Decision>>;
  abstract settle(receiptIds: readonly Id[]): Promise<void>;
  /** Whether a transaction that has told billing of this subject is still open. */
  abstract isInFlight(subjectId: Id): Promise<boolean>;
}
