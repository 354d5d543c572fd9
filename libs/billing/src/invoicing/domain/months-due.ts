import { addDays, addMonths, Calendar, monthOf, type Month } from '@adtill/kernel';

/** Twelve hours behind UTC, and fourteen ahead. */
const OUTERMOST_ZONES = ['Etc/GMT+12', 'Pacific/Kiritimati'];

/** The last month that ended `graceDays` ago. While time zones disagree, both, the earlier first. */
export function monthsDue(now: Date, graceDays: number): Month[] {
  const months = OUTERMOST_ZONES.map((zone) =>
    addMonths(monthOf(addDays(Calendar.of(zone).dayOf(now), -graceDays)), -1),
  );
  return [...new Set(months)];
}
