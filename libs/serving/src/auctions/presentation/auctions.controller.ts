import { formatMoney } from '@adtill/kernel';
import { Allow, Meter, Operation, PublicAddress } from '@adtill/platform';
import { Controller, Post, Req } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ApiBody } from '@nestjs/swagger';
import type { FastifyRequest } from 'fastify';
import { showLinks } from '../../presentation/link-addresses';
import { RunAuction } from '../application/run-auction';
import { readAuctionJson } from './auction-json';
import { parseAuction } from './auction-parser';
import { AuctionRequest, AuctionResponse, type WinnerResponse } from './auction.dto';
import { RequestGroup } from './request-group';

@Controller('api/v1/auctions')
export class AuctionsController {
  private readonly count: ReturnType<Meter['counter']>;
  private readonly group = new RequestGroup();

  constructor(
    private readonly commands: CommandBus,
    private readonly address: PublicAddress,
    meter: Meter,
  ) {
    this.count = meter.counter({
      name: 'adtill_auctions_total',
      help: 'Auctions',
      labels: ['result'],
    });
  }

  @Post()
  @Allow(['ingest'], { readJson: readAuctionJson })
  @Operation('Rank and price the promoted items among some candidates', { gives: AuctionResponse })
  @ApiBody({ type: AuctionRequest })
  async run(@Req() { body, socket }: FastifyRequest): Promise<AuctionResponse> {
    const { input, invalid } = parseAuction(body);
    await this.group.join();
    const winners = await this.commands.execute(new RunAuction(input));
    this.count(1, { result: !winners ? 'not_ready' : winners.length > 0 ? 'won' : 'no_winner' });
    const base = this.address.at(socket.localPort);
    return {
      winners: (winners ?? []).map((winner, place) => ({
        rank: place + 1,
        item: winner.item,
        campaign_id: winner.campaignId,
        advertiser_id: winner.advertiserId,
        price: formatMoney(winner.price, input.auction.currency),
        links: showLinks(base, 'browser', winner.tokens) as WinnerResponse['links'],
      })),
      invalid_candidates: invalid.length > 0 ? invalid : undefined,
      reason: winners ? undefined : 'not_ready',
    };
  }
}
