import { parseDay, parseEventText, parseInstant, type Day } from '@adtill/kernel';
import type { Charge } from '../../charging/domain/charge';

/** A place in a campaign's events, which are listed in the order of these fields. */
export interface EventPosition {
  readonly day: Day;
  readonly recordedAt: Date;
  readonly id: string;
}

export function formatEventPosition({ outcome, recordedAt, event }: Charge): string {
  return `${outcome.day} ${recordedAt.toISOString()} ${event.id}`;
}

export function parseEventPosition(text: string): EventPosition {
  const [day, recordedAt, ...id] = text.split(' ');
  return {
    day: parseDay(day),
    recordedAt: parseInstant(recordedAt),
    id: parseEventText(id.join(' ')),
  };
}
