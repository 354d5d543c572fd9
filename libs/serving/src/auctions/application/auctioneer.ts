import { Clock, required, sum, unitCost, type Money, type PricingModel } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { HoldKeeper } from '../../allowances/application/hold-keeper';
import { marketOf } from '../../allowances/domain/live-campaign';
import { BidIndex } from '../../bids/application/bid-index';
import { runAuction, type Win } from '../domain/auction';
import { amountOf, exclusionOf, floorOf } from '../domain/bid';
import { CampaignBid, type AuctionCandidate } from '../domain/campaign-bid';
import type { Tally } from '../domain/statistics';
import { TieTurns } from '../domain/tie-turns';
import { CampaignFinder } from './campaign-finder';
import { StatisticsRecorder } from './statistics-recorder';

/** Budgets that are older than this may be long spent. */
const MAX_NEWS_AGE_MS = 60_000;

export interface Auction {
  readonly currency: string;
  readonly pricingModel: PricingModel;
  readonly slots: number;
  readonly floor: Money | null;
  readonly candidates: readonly AuctionCandidate[];
}

/** Holds an auction from memory alone. Nothing here waits, so no two auctions overlap. */
@Injectable()
export class Auctioneer {
  private readonly turns = new TieTurns();
  private readonly campaigns = new CampaignFinder(this.allowances);

  constructor(
    private readonly index: BidIndex,
    private readonly allowances: AllowanceCache,
    private readonly holds: HoldKeeper,
    private readonly statistics: StatisticsRecorder,
    private readonly clock: Clock,
  ) {}

  get isReady(): boolean {
    const { completeAt } = this.allowances;
    if (!this.index.isReady) return false;
    if (!completeAt) return this.index.isUnused;
    return this.clock.now().getTime() - completeAt.getTime() < MAX_NEWS_AGE_MS;
  }

  run(auction: Auction): Win<CampaignBid>[] {
    const { currency, pricingModel, slots } = auction;
    const nowMs = this.clock.now().getTime();
    const floor = floorOf(this.index.floorOf(currency, pricingModel), auction.floor);
    const tally = this.statistics.beginAuction();
    const bids = this.collectBids(auction, floor, tally);
    const wins = runAuction(bids, {
      slots,
      floor,
      turnOf: ({ campaign, item }) => this.turns.next(campaign.id + item),
      admits: (bid, winsSoFar) => this.admit(bid, winsSoFar, nowMs),
    });
    for (const win of wins) {
      const { campaign } = win.bid;
      win.bid.outcome = 'won';
      this.holds.of(campaign).addWin(campaign, costOf(win), nowMs);
    }
    if (tally) for (const { campaign, item, outcome } of bids) tally.add(campaign, item, outcome);
    return wins;
  }

  private collectBids(auction: Auction, floor: Money, tally: Tally | null): CampaignBid[] {
    const market = marketOf(auction.currency, auction.pricingModel);
    const { at } = this.allowances;
    const { candidates } = auction;
    const offers = this.index.offersOn(candidates.map(({ item }) => item));
    // In a loop of its own, so that the waits for main memory overlap.
    const campaigns = offers.map((offer) => this.campaigns.of(offer));
    const bids: CampaignBid[] = [];
    offers.forEach((offer, place) => {
      const candidate = required(candidates[offer.itemPlace], 'the candidate of an offer');
      if (candidate.advertiserId !== null && candidate.advertiserId !== offer.advertiserId) return;
      const live = campaigns[place];
      if (live?.market !== market) return;
      const amount = amountOf(offer.bid, live.rate, live.highestPriceAt(at), floor);
      if (amount !== null) {
        bids.push(new CampaignBid(bids.length, candidate, offer, amount, live, at));
      } else if (tally) {
        const verdict = live.verdictAt(at);
        tally.add(verdict.campaign, candidate.item, exclusionOf(offer.bid, verdict, floor));
      }
    });
    return bids;
  }

  /** Wins in this same auction count in full, so a last click's budget cannot take every slot. */
  private admit(bid: CampaignBid, wins: readonly Win<CampaignBid>[], nowMs: number): boolean {
    const { campaign, amount } = bid;
    const own = wins.filter((win) => win.bid.advertiserId === bid.advertiserId);
    const promised = {
      advertiser: sum(own, costOf),
      campaign: sum(own, (win) => (win.bid.campaign.id === campaign.id ? costOf(win) : 0n)),
    };
    const cost = unitCost(campaign.pricingModel, amount);
    const hasRoom = this.holds.of(campaign).leaveRoom(campaign, cost, promised, nowMs);
    if (!hasRoom) bid.outcome = 'held';
    return hasRoom;
  }
}

function costOf({ bid, price }: Win<CampaignBid>): Money {
  return unitCost(bid.campaign.pricingModel, price);
}
