import {
  optional,
  parseChoice,
  parseCurrency,
  parseEach,
  parseEventText,
  parseFields,
  parseId,
  parsePeriod,
  parseWholeNumber,
  type Id,
  type Period,
} from '@adtill/kernel';

export const SPEND_GROUPS = [
  'day',
  'month',
  'advertiser',
  'campaign',
  'item',
  'placement',
] as const;
export type SpendGroup = (typeof SPEND_GROUPS)[number];

export const MAX_TOP = 10_000;

export interface SpendQuestion {
  readonly period: Period;
  /** The rows are sorted by these too. Different currencies are always in separate rows. */
  readonly groupBy: readonly SpendGroup[];
  readonly advertiserId: Id | null;
  readonly campaignId: Id | null;
  readonly item: string | null;
  readonly items: readonly string[] | null;
  readonly placement: string | null;
  readonly currency: string | null;
  /** Only this many rows of each currency: those that billed most. */
  readonly top: number | null;
}

export interface SpendQuestionDraft {
  readonly from?: string;
  readonly to?: string;
  readonly groupBy?: string;
  readonly advertiserId?: string;
  readonly campaignId?: string;
  readonly item?: string;
  readonly items?: readonly unknown[];
  readonly placement?: string;
  readonly currency?: string;
  readonly top?: number;
}

export function parseSpendQuestion(draft: SpendQuestionDraft): SpendQuestion {
  return {
    period: parsePeriod(draft),
    items: optional(draft.items, (items) => parseEach('items', items, parseEventText)),
    ...parseFields({
      groupBy: () => parseGroups(draft.groupBy ?? 'day'),
      advertiserId: () => optional(draft.advertiserId, parseId),
      campaignId: () => optional(draft.campaignId, parseId),
      item: () => optional(draft.item, parseEventText),
      placement: () => optional(draft.placement, parseEventText),
      currency: () => optional(draft.currency, parseCurrency),
      top: () => optional(draft.top, (top) => parseWholeNumber(top, 1, MAX_TOP)),
    }),
  };
}

function parseGroups(text: string): SpendGroup[] {
  if (text === '' || text === 'none') return [];
  return [...new Set(text.split(',').map((name) => parseChoice(name.trim(), SPEND_GROUPS)))];
}
