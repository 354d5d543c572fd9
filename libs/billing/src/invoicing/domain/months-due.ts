import {
  addDays,
  addMonths,
  Calendar,
  EARLIEST_ZONE,
  LATEST_ZONE,
  monthOf,
  type Month,
} from '@adtill/kernel';

const OUTERMOST_ZONES = [LATEST_ZONE, EARLIEST_ZONE];

/**
 * The latest month that ended at least `graceDays` ago. If that depends on the time zone, both such
 * months, the earlier first.
 */
export function monthsDue(now: Date, graceDays: number): Month[] {
  const months = OUTERMOST_ZONES.map((zone) =>
    addMonths(monthOf(addDays(Calendar.of(zone).dayOf(now), -graceDays)), -1),
  );
  return [...new Set(months)];
}
