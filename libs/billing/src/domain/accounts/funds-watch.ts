import { toValues, type Change, type Id, type Money } from '@adtill/kernel';
import { crossing, levelOf, levelsCrossed, lowerOf, lowMarkOf, type Level } from '../crossings';

/** What an account remembers, so that it tells of each fall in its funds once. */
export interface FundsWatch {
  /** The operator's own measure of low. Null means a fifth of `peak`. */
  readonly threshold: Money | null;
  /** The most that was available since the last top-up. */
  readonly peak: Money;
  /** Stored, because promotional credit expires without anything being written. */
  readonly level: Level;
}

export const UNFUNDED: FundsWatch = { threshold: null, peak: 0n, level: 'spent' };

/** Only a lift re-arms: the sliver that an invoice's rounding frees is no news. */
export function watched(
  watch: FundsWatch,
  available: Money,
  { wasLifted, areShort }: { wasLifted: boolean; areShort: boolean },
): FundsWatch {
  const { threshold } = watch;
  const peak = available > watch.peak ? available : watch.peak;
  const level = areShort ? 'spent' : levelOf(available, threshold ?? lowMarkOf(peak));
  return { threshold, peak, level: wasLifted ? level : lowerOf(level, watch.level) };
}

export function fundsCrossings(
  { id, currency }: { readonly id: Id; readonly currency: string },
  from: Level,
  { level, threshold, peak }: FundsWatch,
  available: Money,
): Change[] {
  return levelsCrossed(from, level).map((crossed) =>
    crossing({
      action: `funds.${crossed}`,
      subjectId: id,
      subjectName: null,
      advertiserId: id,
      after: toValues({ available, threshold: threshold ?? lowMarkOf(peak), currency }, currency),
    }),
  );
}
