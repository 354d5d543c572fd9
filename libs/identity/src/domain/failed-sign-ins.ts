import { SYSTEM, toValues, type NewEvent } from '@adtill/kernel';
import { SignInFailed } from '../identity.events';
import { aboutUser } from './event-builders';
import type { User } from './user';

/** Stands for every address that no user has. None is kept, because it may be a mistyped password. */
export const UNKNOWN_USER = 'unknown';

/** After a report, a subject's failures are summed for this long, so that a flood cannot fill the trail. */
export const REPORT_INTERVAL_MS = 15 * 60_000;

export interface FailedSignIns {
  /** A user's id, or `UNKNOWN_USER`. */
  readonly subject: string;
  readonly count: number;
  readonly lastAt: Date;
}

export function failureReport(
  { subject, count, lastAt }: FailedSignIns,
  user: User | null,
): NewEvent {
  const about = user
    ? aboutUser(user)
    : { subjectId: subject, subjectName: null, advertiserId: null, before: null };
  return { ...SignInFailed.create({ ...about, after: toValues({ count, lastAt }) }), by: SYSTEM };
}
