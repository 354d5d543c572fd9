/**
 * Every campaign that promotes a candidate is work for its auction. An advertiser may have this
 * many that list one item, and as many that promote all, so that it cannot slow auctions down.
 */
export const MAX_CAMPAIGNS_FOR_ITEM = 20;
