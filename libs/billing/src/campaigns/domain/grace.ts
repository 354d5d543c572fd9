import type { Day } from '@adtill/kernel';
import type { Revision, Terms, TermsHistory } from './terms';

/**
 * Eligibility answers from memory, so for a moment after a change ads still go out under the terms
 * before it. Without a grace, an advertiser that keeps pausing and resuming would get those free.
 */
const GRACE_MS = 1_000;

export function isInGrace({ graceRevision, effectiveAt }: Revision, at: Date): boolean {
  return graceRevision !== null && at.getTime() - effectiveAt.getTime() < GRACE_MS;
}

/** The terms under which ads may still have been going out at `at`, although `revision` was in force. */
export function graceTermsOf(history: TermsHistory, revision: Revision, at: Date): Revision | null {
  const { graceRevision } = revision;
  return graceRevision !== null && isInGrace(revision, at) ? history.numbered(graceRevision) : null;
}

/**
 * The grace revision of a change that the advertiser makes now: of the running terms that it ends,
 * those with the highest rate. Changes in quick succession hand it on, so that none can hide it.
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

/** The operator moves a start back to load a log, and the advertiser must not undo that. */
export function nextEarliestStart(
  { terms, earliestStart }: Revision,
  next: Terms,
  byAdvertiser: boolean,
): Day | null {
  if (next.startsOn === terms.startsOn) return earliestStart;
  const earliest = earliestStart ?? terms.startsOn;
  return byAdvertiser && earliest < next.startsOn ? earliest : null;
}
