import { useApi, type Schemas } from '../../api/client';
import type { SpendRow } from '../reports/spend';
import type { Item } from './item';

export type AuctionFigures = Schemas['AuctionStatisticsResponse']['data'][number];

export interface ItemFigures {
  /** Undefined until it is known, and null for an item without events. */
  spendOf: (item: Item) => SpendRow | null | undefined;
  auctionsOf: (item: Item) => AuctionFigures | undefined;
  error: unknown;
}

const REASONS: Record<NonNullable<AuctionFigures['reason']>, string> = {
  never_a_candidate: 'Not a candidate in any auction.',
  not_eligible: 'Never won: the campaign was not running, or had too little left.',
  below_floor: 'Never won: the bid is below the lowest price.',
  held: 'Never won: ads already shown could use up the budget or funds.',
  outbid: 'Never won: it was outbid. A higher bid may win.',
};

export function whyNeverWon(figures: AuctionFigures | undefined): string | undefined {
  return figures?.reason ? REASONS[figures.reason] : undefined;
}

/** Billing's and serving's figures for one page of a campaign's items. */
export function useItemFigures(
  campaignId: string,
  items: readonly Item[] = [],
  from: string,
): ItemFigures {
  const item = items.map((each) => each.item);
  const options = { enabled: item.length > 0 };
  const spend = useApi(
    'get',
    '/api/v1/reports/spend',
    { params: { query: { campaign_id: campaignId, group_by: 'item', items: item, from } } },
    options,
  );
  const auctions = useApi(
    'get',
    '/api/v1/auction-statistics/{campaign_id}',
    { params: { path: { campaign_id: campaignId }, query: { item, from } } },
    options,
  );
  return {
    spendOf: ({ item: id }) =>
      spend.data && (spend.data.data.find((row) => row.item === id) ?? null),
    auctionsOf: ({ item: id }) => auctions.data?.data.find((row) => row.item === id),
    error: spend.error ?? auctions.error,
  };
}
