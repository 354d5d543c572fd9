import { toValues, type Id, type Money, type NewEvent } from '@adtill/kernel';
import { FundsLow, FundsSpent } from '../../billing.events';
import {
  levelOf,
  levelsCrossed,
  lowerOf,
  lowMarkOf,
  thresholdAlert,
  type Level,
} from '../../campaigns/domain/threshold-alerts';

/** What an account remembers, so that each fall in its funds raises only one alert. */
export interface FundsAlertState {
  /** Funds at or below this are low. Null means a fifth of `peak`. */
  readonly threshold: Money | null;
  /** The most that was available since the last top-up. */
  readonly peak: Money;
  /** The level at the last review. It is stored because expiry lowers the funds without any write. */
  readonly level: Level;
}

export const UNFUNDED: FundsAlertState = { threshold: null, peak: 0n, level: 'spent' };

/**
 * The level rises only if funds were added on purpose. Rounding an invoice down can free a fraction
 * of a cent, and spending that must not raise the same alert again.
 */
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
): NewEvent[] {
  return levelsCrossed(from, level).map((crossed) =>
    thresholdAlert(crossed === 'low' ? FundsLow : FundsSpent, {
      subjectId: id,
      subjectName: null,
      advertiserId: id,
      after: toValues({ available, threshold: threshold ?? lowMarkOf(peak), currency }, currency),
    }),
  );
}
