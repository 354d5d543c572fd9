import {
  InvalidError,
  optional,
  parseDay,
  parseEventText,
  parseField,
  parseFields,
  parseInstant,
  type Calendar,
  type Day,
  type Id,
} from '@adtill/kernel';

/** An end of a period, itself included: one of the advertiser's days, or an instant in UTC. */
type Bound = string;

export interface Period {
  readonly campaignId: Id;
  readonly from: Bound;
  readonly to: Bound;
}

interface HashedList {
  readonly eventIdsHash: string;
}

/** The events that a reversal covers. */
export type Selection = (HashedList & { readonly eventIds: readonly string[] }) | Period;

/** Enough to tell a repeat. A booked reversal keeps no ids, because they would outlast archiving. */
export type KeptSelection = HashedList | Period;

export abstract class EventIdsHasher {
  abstract hash(eventIds: readonly string[]): string;
}

export interface SelectionDraft {
  readonly eventIds: readonly unknown[] | null;
  readonly campaignId: Id | null;
  readonly from: string | null;
  readonly to: string | null;
}

export function isInstant(bound: Bound): boolean {
  return bound.length > 'YYYY-MM-DD'.length;
}

export function dayOf(bound: Bound, calendar: Calendar): Day {
  return isInstant(bound) ? calendar.dayOf(new Date(bound)) : bound;
}

export function parseSelection(
  draft: SelectionDraft,
  calendar: Calendar,
  hasher: EventIdsHasher,
): Selection {
  const { eventIds, campaignId } = draft;
  const { from, to } = parseFields({
    from: () => optional(draft.from, parseBound),
    to: () => optional(draft.to, parseBound),
  });
  if (eventIds) {
    if (campaignId ?? from ?? to)
      throw InvalidError.field('event_ids', 'cannot go with campaign_id, from or to');
    const ids = parseField('event_ids', eventIds, (list) =>
      list.map((id, index) => parseField(String(index), id, parseEventText)),
    );
    const sorted = [...new Set(ids)].sort();
    return { eventIds: sorted, eventIdsHash: hasher.hash(sorted) };
  }
  if (!campaignId)
    throw InvalidError.field('event_ids', 'is required, or else campaign_id, from and to');
  if (from === null || to === null)
    throw InvalidError.field(from === null ? 'from' : 'to', 'is required with campaign_id');
  if (isBefore(to, from, calendar)) throw InvalidError.field('to', 'must not be before from');
  return { campaignId, from, to };
}

export function toKept(selection: Selection): KeptSelection {
  return 'eventIds' in selection ? { eventIdsHash: selection.eventIdsHash } : selection;
}

export function isSameSelection(one: KeptSelection, other: KeptSelection): boolean {
  const spell = (selection: KeptSelection): string =>
    'eventIdsHash' in selection
      ? selection.eventIdsHash
      : [selection.campaignId, selection.from, selection.to].join(' ');
  return spell(one) === spell(other);
}

function parseBound(text: string): Bound {
  if (!isInstant(text)) return parseDay(text);
  const inUtc = parseInstant(text).toISOString();
  // An offset can carry a time past the year 9999, which is written in another way.
  parseInstant(inUtc);
  return inUtc;
}

function isBefore(one: Bound, other: Bound, calendar: Calendar): boolean {
  if (isInstant(one) && isInstant(other)) return one < other;
  return dayOf(one, calendar) < dayOf(other, calendar);
}
