import type { Caller } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Floor } from '../../domain/floor';
import { AdvertiserStore } from '../advertisers/advertiser.store';
import { FloorStore } from './floor.store';

export class GetRateCard extends Query<Floor[]> {
  constructor(readonly input: { readonly caller: Caller }) {
    super();
  }
}

@QueryHandler(GetRateCard)
export class GetRateCardHandler implements IQueryHandler<GetRateCard> {
  constructor(
    private readonly floors: FloorStore,
    private readonly advertisers: AdvertiserStore,
  ) {}

  async execute({ input: { caller } }: GetRateCard): Promise<Floor[]> {
    if (caller.advertiserId === null) return this.floors.list(null);
    const [advertiser] = await this.advertisers.findAll([caller.advertiserId]);
    return advertiser ? this.floors.list(advertiser.currency) : [];
  }
}
