import { addDays, Calendar, ConflictError, InvalidError, parseDay, type Day } from '@adtill/kernel';

/** Every event is rejected until then, so a mistyped year must not pass. */
const MAX_DAYS_AHEAD = 92;

export function parseBooksStart(value: string, now: Date): Day {
  const day = parseDay(value);
  const latest = addDays(Calendar.of('UTC').dayOf(now), MAX_DAYS_AHEAD);
  if (day > latest) throw new InvalidError(`must be ${latest} at the latest`);
  return day;
}

/** Spend from before the start belongs to the earlier system, and would be invoiced a second time. */
export function assertNothingToInvoiceBefore(start: Day, firstUninvoiced: Day | null): void {
  if (firstUninvoiced === null || firstUninvoiced >= start) return;
  throw new ConflictError(
    'billed_before_start',
    `Events from ${firstUninvoiced} on are billed and wait for their invoice, so the books cannot start on ${start}. If your earlier system invoiced them, reverse them first`,
  );
}
