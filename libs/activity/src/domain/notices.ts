import { DAY_MS } from '@adtill/kernel';
import type { Email, EmailKind } from './email';

/** These say how things stand, so the latest about an invoice or account makes earlier ones needless. */
const NOTICE_KINDS: readonly EmailKind[] = [
  'reminder',
  'funds_low',
  'funds_spent',
  'top_up_stopped',
  'top_up_limit',
];

/**
 * Of one kind and subject. An advertiser can cause notices at will, as by pausing and resuming a
 * campaign, and chooses where they go.
 */
export const MAX_NOTICES_IN_A_DAY = 3;

/** The newest notices of one kind and subject. */
interface LatestNotices {
  readonly pending: readonly Email[];
  readonly sent: readonly Email[];
}

export function isNotice({ kind }: Email): boolean {
  return NOTICE_KINDS.includes(kind);
}

/** Null if the notice is to be sent. */
export function whyNeedless(notice: Email, latest: LatestNotices, now: Date): string | null {
  const sentSince = (time: number): Email[] =>
    latest.sent.filter(({ attempts }) => attempts.some(({ at }) => Date.parse(at) > time));
  const others = [...latest.pending, ...sentSince(notice.queuedAt.getTime())];
  if (others.some(({ id }) => id > notice.id)) return 'A later email says the same';
  // Only the operator can have one sent again.
  if (notice.resends === 0 && sentSince(now.getTime() - DAY_MS).length >= MAX_NOTICES_IN_A_DAY)
    return `${MAX_NOTICES_IN_A_DAY} like it were sent in the last 24 hours`;
  return null;
}
