import { HoldKeeper } from '../../libs/serving/src/allowances/application/hold-keeper';
import { StatisticsRecorder } from '../../libs/serving/src/auctions/application/statistics-recorder';
import { BidIndex } from '../../libs/serving/src/bids/application/bid-index';
import type { ApiClient } from './api-client';
import type { TestApp } from './app';
import { putBids, putItems } from './items';

/** Does what a server's jobs do within two seconds. */
export async function catchUp({ nest }: TestApp) {
  await Promise.all([nest.get(BidIndex).catchUp(), nest.get(HoldKeeper).catchUp()]);
}

export const flushStatistics = ({ nest }: TestApp) => nest.get(StatisticsRecorder).flush();

/** A campaign of a new, funded advertiser, with these bids on items of its own. */
export async function biddingCampaign(
  api: ApiClient,
  bids: Record<string, string | null>,
  { advertiser, ...terms }: Record<string, any> = {},
) {
  const { id } = await api.createAdvertiser({ funds: '1000', ...advertiser });
  await putItems(api, id, Object.keys(bids));
  const campaign = await api.createCampaign(id, terms);
  await putBids(api, campaign.id, bids);
  return campaign;
}

/** The winners. A candidate may be just its item. */
export async function auction(api: ApiClient, candidates: (string | object)[], fields = {}) {
  const { winners } = await api.ok('POST', '/auctions', {
    currency: 'EUR',
    slots: 3,
    candidates: candidates.map((item) => (typeof item === 'string' ? { item } : item)),
    ...fields,
  });
  return winners;
}
