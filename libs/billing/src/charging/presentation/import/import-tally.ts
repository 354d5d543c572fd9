import type { Money } from '@adtill/kernel';
import type { EventResult } from '../../domain/charge';
import { EVENT_FIELDS, type EventField, type EventInput } from './event-rows';

const DEFAULTED_FIELDS = EVENT_FIELDS.filter(({ whenAbsent }) => whenAbsent !== undefined);

export interface CurrencyTotals {
  billed: Money;
  absorbed: Money;
  readonly absorbedByReason: Map<string, Money>;
}

/** What an import has billed so far. Its size does not grow with the file. */
export class ImportTally {
  recorded = 0;
  duplicate = 0;
  /** Of this run's own events: a duplicate was billed before. */
  readonly byCurrency = new Map<string, CurrencyTotals>();
  /** How many recorded events took the default of each field. */
  readonly defaulted = new Map<EventField, number>();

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
      if (event[name] === undefined) this.defaulted.set(name, (this.defaulted.get(name) ?? 0) + 1);
    }
  }
}
