import type { Schemas } from '../api/client';
import { shortId } from '../format/names';

export type ResultGroup = Schemas['SearchGroupResponse'];
type Result = Schemas['SearchResultResponse'];

interface Destination {
  to: string;
  name: string;
  detail: string;
}

interface ResultType {
  plural: string;
  pathOf: (result: Result) => string;
  /** The list that takes the same search. */
  list?: string;
}

export const RESULT_TYPES: Record<ResultGroup['type'], ResultType> = {
  advertiser: {
    plural: 'Advertisers',
    pathOf: ({ id }) => `/advertisers/${id}`,
    list: '/advertisers',
  },
  campaign: { plural: 'Campaigns', pathOf: ({ id }) => `/campaigns/${id}`, list: '/campaigns' },
  invoice: { plural: 'Invoices', pathOf: ({ id }) => `/invoices/${id}`, list: '/invoices' },
  credit_note: {
    plural: 'Credit notes',
    pathOf: ({ id }) => `/invoices/credit-notes/${id}`,
    list: '/invoices/credit-notes',
  },
  event: {
    plural: 'Events',
    pathOf: ({ id, advertiser_id: owner }) =>
      `/advertisers/${owner}/event?${new URLSearchParams({ id })}`,
  },
};

/** A group's results and, if there are more, the list that has them all. */
export function destinationsOf(
  group: ResultGroup,
  search: string,
  seesAll: boolean,
): Destination[] {
  const { type, results } = group;
  const { plural, pathOf, list } = RESULT_TYPES[type];
  const found = results.map((result) => ({
    to: pathOf(result),
    name: result.name,
    detail: [
      result.legal_name,
      seesAll && type !== 'advertiser' && result.advertiser_name,
      (type === 'advertiser' || type === 'campaign') && shortId(result),
    ]
      .filter(Boolean)
      .join(' · '),
  }));
  if (!group.has_more || !list) return found;
  const name = `All ${plural.toLowerCase()} that match`;
  return [...found, { to: `${list}?${new URLSearchParams({ search })}`, name, detail: '' }];
}
