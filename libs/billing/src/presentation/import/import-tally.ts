import type { Money } from '@adtill/kernel';
import type { EventResult } from '../../domain/charging/charge';
import { EVENT_FIELDS, type EventField, type EventInput } from './event-rows';

/** For each reason, so that a million rows with one cause cannot hide ten with another. */
const MAX_LISTED_ROWS = 100;

const DEFAULTED_FIELDS = EVENT_FIELDS.filter(({ whenAbsent }) => whenAbsent !== undefined);

export interface RefusedRow {
  readonly line: number;
  readonly id: string | null;
  readonly reason: string;
  readonly detail: string;
}

export interface CurrencyTotals {
  billed: Money;
  absorbed: Money;
  readonly absorbedByReason: Map<string, Money>;
}

/** What an import has done so far. Its size does not grow with the file. */
export class ImportTally {
  recorded = 0;
  duplicate = 0;
  rejected = 0;
  /** Of this run's own events: a duplicate was billed before. */
  readonly byCurrency = new Map<string, CurrencyTotals>();
  readonly rejectedByReason = new Map<string, number>();
  readonly firstRefused: RefusedRow[] = [];
  /** How many recorded events took the default of each field. */
  readonly defaulted = new Map<EventField, number>();

  get rows(): number {
    return this.recorded + this.duplicate + this.rejected;
  }

  accept(event: EventInput, result: Exclude<EventResult, { status: 'rejected' }>): void {
    let totals = this.byCurrency.get(result.currency);
    if (!totals) {
      totals = { billed: 0n, absorbed: 0n, absorbedByReason: new Map() };
      this.byCurrency.set(result.currency, totals);
    }
    if (result.status === 'duplicate') {
      this.duplicate++;
      return;
    }
    this.recorded++;
    totals.billed += result.billed;
    totals.absorbed += result.absorbed;
    if (result.reason !== null) {
      const before = totals.absorbedByReason.get(result.reason) ?? 0n;
      totals.absorbedByReason.set(result.reason, before + result.absorbed);
    }
    for (const { name } of DEFAULTED_FIELDS) {
      if (event[name] === undefined) increment(this.defaulted, name);
    }
  }

  refuse(row: RefusedRow): void {
    this.rejected++;
    if (increment(this.rejectedByReason, row.reason) <= MAX_LISTED_ROWS) {
      // A copy, because a piece of a string keeps the whole block of the file in memory.
      this.firstRefused.push(structuredClone(row));
    }
  }
}

function increment<Key>(counts: Map<Key, number>, key: Key): number {
  const count = (counts.get(key) ?? 0) + 1;
  counts.set(key, count);
  return count;
}
