import type { Id, Money } from '@adtill/kernel';
import type { Offer } from '../../bids/domain/offer';
import type { Campaign } from '../../domain/campaign';
import type { Bid } from './auction';
import { estimateScore } from './score';
import type { Outcome } from './statistics';

export interface AuctionCandidate {
  readonly item: string;
  readonly quality: number;
  /** Only this advertiser may bid on it. */
  readonly advertiserId: Id | null;
}

export class CampaignBid implements Bid {
  readonly advertiserId: Id;
  readonly item: string;
  readonly quality: number;
  readonly score: number;
  outcome: Outcome = 'outbid';

  constructor(
    readonly place: number,
    { item, quality }: AuctionCandidate,
    readonly offer: Offer,
    readonly amount: Money,
    readonly campaign: Campaign,
  ) {
    this.advertiserId = offer.advertiserId;
    this.item = item;
    this.quality = quality;
    this.score = estimateScore(amount, quality);
  }
}
