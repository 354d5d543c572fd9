import {
  ConflictError,
  formatMoney,
  InvalidError,
  isSpecialDeal,
  least,
  ONE,
  parsePrice,
  toDecimal,
  type Money,
} from '@adtill/kernel';
import type { Campaign } from '../../domain/campaign';
import { assertPriceMeetsFloor, type Floor } from '../../domain/floor';
import { MAX_CAMPAIGNS_FOR_ITEM } from '../../domain/item-limits';
import { assertItemsMayBeAdded } from '../../domain/special-deal';

export const MAX_ITEMS_OF_CAMPAIGN = 5_000;
/** Serving keeps a bid in 64 bits. */
const MAX_BID = 1_000_000_000n * ONE;

/** A campaign's list: the bid on each item, or null where that is the campaign's rate. */
export type BidList = ReadonlyMap<string, Money | null>;

export interface BidDraft {
  readonly item: string;
  /** Null is the rate. Undefined keeps the present bid, and is the rate for a new item. */
  readonly bid: Money | null | undefined;
}

/** What a change does to a list. */
export interface BidChanges {
  readonly before: BidList;
  readonly added: BidList;
  readonly changed: BidList;
  readonly removed: readonly string[];
  readonly total: number;
}

/** What a bid is judged by. */
interface BidRules {
  readonly campaign: Campaign;
  readonly floor: Floor | null;
  /** The rate card binds advertisers. The operator's own people may agree any bid. */
  readonly byAdvertiser: boolean;
}

export function parseBid(value: unknown): Money {
  const bid = parsePrice(value);
  if (bid > MAX_BID) throw new InvalidError(`must be at most ${toDecimal(MAX_BID)}`);
  return bid;
}

/** A rate that was lowered later caps the bids that were made before. */
export function effectiveBid({ settings }: Campaign, bid: Money | null): Money {
  return least(bid ?? settings.rate, settings.rate);
}

/** `campaignCount` is how many others list the item, and undefined if there is no such item. */
export function assertCanBeListed(campaignCount: number | undefined): void {
  if (campaignCount === undefined)
    throw InvalidError.field('item', 'names no item of this advertiser');
  if (campaignCount >= MAX_CAMPAIGNS_FOR_ITEM) {
    throw InvalidError.field(
      'item',
      `is already in ${MAX_CAMPAIGNS_FOR_ITEM} campaigns; archive one, or take it off its list`,
    );
  }
}

/** Gives the bid to keep. One that stays as it was is not judged again. */
export function judgeBid(rules: BidRules, present: Money | null, { bid }: BidDraft): Money | null {
  if (bid === undefined || bid === present) return present;
  if (bid === null) return null;
  const { campaign, floor, byAdvertiser } = rules;
  const { rate } = campaign.settings;
  if (bid > rate) {
    const most = `${formatMoney(rate, campaign.currency)} ${campaign.currency}`;
    throw InvalidError.field('bid', `must be at most the campaign’s rate, ${most}`);
  }
  if (rate === 0n) return null;
  // It would make ads free without the limits that a free campaign puts on its advertiser.
  if (bid === 0n) throw InvalidError.field('bid', 'must be more than zero');
  if (!byAdvertiser) return bid;
  // Only the operator can raise such a rate. The bid is kept as "the rate", so that it rises with
  // it.
  if (bid === rate && (!floor || isSpecialDeal(rate, floor))) return null;
  if (floor) assertPriceMeetsFloor('bid', bid, floor);
  else if (bid < effectiveBid(campaign, present)) {
    throw InvalidError.field(
      'bid',
      `can be lowered only by the operator, as the rate card has no ${campaign.pricingModel} rate in ${campaign.currency}`,
    );
  }
  return bid;
}

/** No item is both in `given` and in `remove`. */
export function changeBids(
  { campaign, floor, byAdvertiser }: BidRules,
  before: BidList,
  given: BidList,
  remove: readonly string[],
): BidChanges {
  if (campaign.status === 'archived')
    throw new ConflictError('wrong_status', 'An archived campaign keeps its items');
  const added = new Map([...given].filter(([item]) => !before.has(item)));
  const changed = new Map(
    [...given].filter(([item, bid]) => before.has(item) && before.get(item) !== bid),
  );
  const removed = remove.filter((item) => before.has(item));
  const total = before.size + added.size - removed.length;
  if (total > MAX_ITEMS_OF_CAMPAIGN) {
    throw new ConflictError(
      'too_many_items',
      `A campaign can list ${MAX_ITEMS_OF_CAMPAIGN} items; use all_items, or a second campaign`,
    );
  }
  if (byAdvertiser && added.size > 0) assertItemsMayBeAdded(campaign.settings, floor);
  return { before, added, changed, removed, total };
}
