import { toDecimal } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { FloorStore } from '../../application/rate-card/floor.store';
import type { BidPage } from '../../catalog.port';
import { BidFeed } from './bid-feed';

export class ReadBids extends Query<BidPage> {
  constructor(readonly input: { readonly cursor: string | null }) {
    super();
  }
}

@QueryHandler(ReadBids)
export class ReadBidsHandler implements IQueryHandler<ReadBids> {
  constructor(
    private readonly feed: BidFeed,
    private readonly floors: FloorStore,
  ) {}

  async execute({ input }: ReadBids): Promise<BidPage> {
    const page = await this.feed.read(input.cursor);
    const floors = await this.floors.list(null);
    return { ...page, floors: floors.map((floor) => ({ ...floor, rate: toDecimal(floor.rate) })) };
  }
}
