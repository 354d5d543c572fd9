import { NotFoundError, type Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Advertiser } from '../../domain/advertiser';
import { AdvertiserStore } from './advertiser.store';

export class GetAdvertiser extends Query<Advertiser> {
  constructor(readonly input: { readonly id: Id }) {
    super();
  }
}

@QueryHandler(GetAdvertiser)
export class GetAdvertiserHandler implements IQueryHandler<GetAdvertiser> {
  constructor(private readonly advertisers: AdvertiserStore) {}

  async execute({ input }: GetAdvertiser): Promise<Advertiser> {
    const [advertiser] = await this.advertisers.findAll([input.id]);
    if (!advertiser) throw new NotFoundError('advertiser');
    return advertiser;
  }
}
