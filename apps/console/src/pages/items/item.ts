import { ApiError } from '../../api/api-error';
import { api, useApi, type Schemas } from '../../api/client';
import { inScreenWords } from '../../api/wording';
import { formatCount } from '../../format/numbers';

export type Item = Schemas['ItemResponse'];
export type CampaignItem = Schemas['CampaignItemResponse'];

/** Names by item. It outlasts paging and searching. */
export type Selected = ReadonlyMap<string, string>;
export const NOTHING: Selected = new Map();

/** An advertiser without items is shown nothing about them. */
export function useHasItems(advertiserId: string): boolean {
  const params = { path: { advertiser_id: advertiserId }, query: { limit: 1 } };
  const { data } = useApi(
    'get',
    '/api/v1/advertisers/{advertiser_id}/items',
    { params },
    { enabled: advertiserId !== '' },
  );
  return !!data?.data.length;
}

/** Adds items to a campaign, or with `bid` sets their bids. A refusal names the first item at fault. */
export async function saveItems(
  id: string,
  selection: Selected,
  bid?: string | null,
): Promise<void> {
  const items = [...selection.keys()].map((item) => ({ item, bid }));
  try {
    await api.PATCH('/api/v1/campaigns/{id}/items', { params: { path: { id } }, body: { items } });
  } catch (cause) {
    const [first] = (cause instanceof ApiError && cause.problem.errors) || [];
    const [, place, field] = /^\/items\/(\d+)\/(\w+)$/.exec(first?.pointer ?? '') ?? [];
    const name = [...selection.values()][Number(place)];
    if (!first || name === undefined) throw cause;
    const subject = field === 'bid' ? `The bid for “${name}”` : `“${name}”`;
    throw new Error(`${subject} ${inScreenWords(first.detail)}`, { cause });
  }
}

export function countItems(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'item' : 'items'}`;
}
