import type { Id, Money } from '@adtill/kernel';
import type { LiveCampaign } from '../../allowances/domain/live-campaign';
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

/** Most bids lose, so the campaign's details are not looked at until they are needed. */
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
    private readonly live: LiveCampaign,
    private readonly at: Date,
  ) {
    this.advertiserId = offer.advertiserId;
    this.item = item;
    this.quality = quality;
    this.score = estimateScore(amount, quality);
  }

  get campaign(): Campaign {
    return this.live.verdictAt(this.at).campaign;
  }
}
