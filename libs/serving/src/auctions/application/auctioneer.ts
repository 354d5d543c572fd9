import { Clock, required, sum, unitCost, type Money, type PricingModel } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AllowanceCache } from '../../allowances/application/allowance-cache';
import { HoldKeeper } from '../../allowances/application/hold-keeper';
import { BidIndex } from '../../bids/application/bid-index';
import { highestPrice } from '../../domain/verdict';
import { runAuction, type Win } from '../domain/auction';
import { amountOf, exclusionOf, floorOf } from '../domain/bid';
import { CampaignBid, type AuctionCandidate } from '../domain/campaign-bid';
import { alreadyFetched } from '../domain/ranking';
import type { Tally } from '../domain/statistics';
import { TieTurns } from '../domain/tie-turns';
import { StatisticsRecorder } from './statistics-recorder';

/** Budgets that are older than this may be long spent. */
const MAX_ALLOWANCE_AGE_MS = 60_000;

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
    return this.clock.now().getTime() - completeAt.getTime() < MAX_ALLOWANCE_AGE_MS;
  }

  run(auction: Auction): Win<CampaignBid>[] {
    const { currency, pricingModel, slots } = auction;
    const nowMs = this.clock.now().getTime();
    const floor = floorOf(this.index.floorOf(currency, pricingModel), auction.floor);
    const tally = this.statistics.beginAuction();
    const bidsOn = (place: number): CampaignBid[] => this.bidsOn(auction, place, floor, tally);
    // Statistics need every bid, and not only those that decide the auction.
    const bids = tally && auction.candidates.map((_, place) => bidsOn(place));
    const candidates = bids
      ? alreadyFetched(bids)
      : { highestScores: this.highestScoresOf(auction.candidates), bidsOn };
    const wins = runAuction(candidates, {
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
    for (const { campaign, item, outcome } of bids?.flat() ?? [])
      tally?.add(campaign, item, outcome);
    return wins;
  }

  private highestScoresOf(candidates: readonly AuctionCandidate[]): number[] {
    const scores = this.index.highestBidsOn(
      candidates.map(({ item }) => item),
      this.allowances,
    );
    candidates.forEach(({ quality }, place) => (scores[place] = (scores[place] ?? 0) * quality));
    return scores;
  }

  private bidsOn(
    auction: Auction,
    place: number,
    floor: Money,
    tally: Tally | null,
  ): CampaignBid[] {
    const candidate = required(auction.candidates[place], 'a candidate');
    const bids: CampaignBid[] = [];
    for (const offer of this.index.offersOn(candidate.item)) {
      if (candidate.advertiserId !== null && candidate.advertiserId !== offer.advertiserId)
        continue;
      const verdict = this.allowances.find(offer.campaignId)?.verdictAt(this.allowances.at);
      if (verdict?.campaign.currency !== auction.currency) continue;
      const { campaign } = verdict;
      if (campaign.pricingModel !== auction.pricingModel) continue;
      const amount = amountOf(offer.bid, campaign.rate, highestPrice(verdict), floor);
      if (amount !== null) bids.push(new CampaignBid(place, candidate, offer, amount, campaign));
      else tally?.add(campaign, candidate.item, exclusionOf(offer.bid, verdict, floor));
    }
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
