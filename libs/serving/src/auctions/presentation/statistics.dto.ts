import { optional } from '@adtill/kernel';
import { Field, PageQuery } from '@adtill/platform';
import { KEPT_DAYS, LOSSES, type Statistics } from '../domain/statistics';

export class StatisticsQuery extends PageQuery {
  @Field('date', {
    optional: true,
    description: `In the advertiser’s time zone. ${KEPT_DAYS} days are kept.`,
  })
  from?: string;
  @Field('date', { optional: true }) to?: string;
  @Field('text', {
    optional: true,
    list: { min: 1, max: 100 },
    description: 'Repeatable. Gives a row for each of these items, in place of a page.',
  })
  item?: unknown[];
}

class AuctionFigures {
  @Field('integer', { description: 'How often it was a candidate.' }) auctions!: number;
  @Field('integer', { description: '`won` and `outbid` together.' }) entered!: number;
  @Field('integer') won!: number;
  @Field('amount', { nullable: true, description: '`won` ÷ `entered`.' }) share_won!: string | null;
  @Field('integer') outbid!: number;
  @Field('integer', {
    description: 'Ads that were already out could use up the budget or the funds.',
  })
  held!: number;
  @Field('integer') below_floor!: number;
  @Field('integer', {
    description: 'The campaign was not running, was paced, or had too little left.',
  })
  not_eligible!: number;
  @Field('boolean', { description: 'Some of the counts were scaled up from a sample.' })
  estimated!: boolean;
  @Field([...LOSSES, 'never_a_candidate'], {
    nullable: true,
    description: 'If it never won, the most frequent cause.',
  })
  reason!: Statistics['reason'];
}

class ItemAuctionFigures extends AuctionFigures {
  @Field('text') item!: string;
}

export class AuctionStatisticsResponse {
  @Field(AuctionFigures, { description: 'The sum over all of the campaign’s items.' })
  totals!: AuctionFigures;
  @Field(ItemAuctionFigures, { list: true }) data!: ItemAuctionFigures[];
  @Field('text', { nullable: true }) next_cursor!: string | null;
}

export function showStatistics(statistics: Statistics): AuctionFigures {
  const {
    auctions,
    entered,
    won,
    shareWon,
    outbid,
    held,
    below_floor,
    not_eligible,
    estimated,
    reason,
  } = statistics;
  const share_won = optional(shareWon, (share) => String(Number(share.toFixed(6))));
  return {
    auctions,
    entered,
    won,
    share_won,
    outbid,
    held,
    below_floor,
    not_eligible,
    estimated,
    reason,
  };
}
