import type { ApiClient } from './api-client';

export const anItem = (item: string, fields = {}) => ({
  item,
  name: `The ${item}`,
  landing_url: `https://shop.test/p/${encodeURIComponent(item)}`,
  ...fields,
});

export function putItems(api: ApiClient, advertiserId: string, items: string[], fields = {}) {
  const body = { items: items.map((item) => anItem(item, fields)) };
  return api.ok('PUT', `/advertisers/${advertiserId}/items`, body);
}

/** Replaces a campaign's list. Null is the rate. */
export function putBids(api: ApiClient, campaignId: string, bids: Record<string, string | null>) {
  const items = Object.entries(bids).map(([item, bid]) => ({ item, bid }));
  return api.ok('PUT', `/campaigns/${campaignId}/items`, { items });
}
