import { toValues, type Change, type Id, type Money } from '@adtill/kernel';
import { FundsLow, FundsSpent } from '../../billing.events';
import {
  levelOf,
  levelsCrossed,
  lowerOf,
  lowMarkOf,
  thresholdAlert,
  type Level,
} from '../../campaigns/domain/threshold-alerts';

/** What an account remembers, so that it tells of each fall in its funds once. */
export interface FundsAlertState {
  /** The operator's own measure of low. Null means a fifth of `peak`. */
  readonly threshold: Money | null;
  /** The most that was available since the last top-up. */
  readonly peak: Money;
  /** Stored, because promotional credit expires without anything being written. */
  readonly level: Level;
}

export const UNFUNDED: FundsAlertState = { threshold: null, peak: 0n, level: 'spent' };

/** Only a lift re-arms: the sliver that an invoice's rounding frees is no news. */
export function nextAlertState(
  alertState: FundsAlertState,
  available: Money,
  { wasRaised, areShort }: { wasRaised: boolean; areShort: boolean },
): FundsAlertState {
  const { threshold } = alertState;
  const peak = available > alertState.peak ? available : alertState.peak;
  const level = areShort ? 'spent' : levelOf(available, threshold ?? lowMarkOf(peak));
  return { threshold, peak, level: wasRaised ? level : lowerOf(level, alertState.level) };
}

export function fundsAlerts(
  { id, currency }: { readonly id: Id; readonly currency: string },
  from: Level,
  { level, threshold, peak }: FundsAlertState,
  available: Money,
): Change[] {
  return levelsCrossed(from, level).map((crossed) =>
    thresholdAlert(crossed === 'low' ? FundsLow : FundsSpent, {
      subjectId: id,
      subjectName: null,
      advertiserId: id,
      after: toValues({ available, threshold: threshold ?? lowMarkOf(peak), currency }, currency),
    }),
  );
}
