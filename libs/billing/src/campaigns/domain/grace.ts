import type { Day } from '@adtill/kernel';
import type { Revision, Terms, TermsHistory } from './terms';

/**
 * Eligibility and auctions answer from memory, so for up to two seconds after a change ads still go
 * out under the terms before it. Without a grace, an advertiser that keeps pausing and resuming would
 * get those free. A tracking link needs none, because it names its revision.
 */
const GRACE_MS = 2_000;

export function isInGrace({ graceRevision, effectiveAt }: Revision, at: Date): boolean {
  return graceRevision !== null && at.getTime() - effectiveAt.getTime() < GRACE_MS;
}

/** The terms under which ads may still have been going out at `at`, although `revision` was in force. */
export function graceTermsOf(history: TermsHistory, revision: Revision, at: Date): Revision | null {
  const { graceRevision } = revision;
  return graceRevision !== null && isInGrace(revision, at) ? history.numbered(graceRevision) : null;
}

/**
 * Picks the revision under which ads may still go out after the advertiser's change: the present
 * one or its own grace revision, whichever was running at the higher rate. So a second quick change
 * cannot cut the first one's grace short.
 */
export function nextGraceRevision(
  history: TermsHistory,
  isRunning: (revision: Revision) => boolean,
  now: Date,
): number | null {
  const { present } = history;
  const [highest] = [present, graceTermsOf(history, present, now)]
    .filter((revision) => revision !== null)
    .filter(isRunning)
    .sort((a, b) => Number(b.terms.rate - a.terms.rate));
  return highest?.number ?? null;
}

/**
 * Remembers the earlier start when an advertiser moves its start later. Otherwise it could avoid
 * paying for old events that the operator has yet to import.
 */
export function nextEarliestStart(
  { terms, earliestStart }: Revision,
  next: Terms,
  byAdvertiser: boolean,
): Day | null {
  if (next.startsOn === terms.startsOn) return earliestStart;
  const earliest = earliestStart ?? terms.startsOn;
  return byAdvertiser && earliest < next.startsOn ? earliest : null;
}
