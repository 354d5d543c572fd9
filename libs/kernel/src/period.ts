import { parseDay, type Day } from './calendar';
import { InvalidError } from './errors';
import { optional, parseFields } from './fields';

/** Both ends are included; null leaves that end open. */
export interface Period {
  readonly from: Day | null;
  readonly to: Day | null;
}

export function parsePeriod(given: { readonly from?: string; readonly to?: string }): Period {
  const { from, to } = parseFields({
    from: () => optional(given.from, parseDay),
    to: () => optional(given.to, parseDay),
  });
  if (from && to && to < from) throw InvalidError.field('to', 'must not be before from');
  return { from, to };
}
