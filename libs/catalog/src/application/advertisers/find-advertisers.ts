import type { Id } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { AdvertiserSummary } from '../../catalog.port';
import { AdvertiserStore } from './advertiser.store';

export class FindAdvertisers extends Query<AdvertiserSummary[]> {
  constructor(readonly input: { readonly ids: readonly Id[] }) {
    super();
  }
}

@QueryHandler(FindAdvertisers)
export class FindAdvertisersHandler implements IQueryHandler<FindAdvertisers> {
  constructor(private readonly advertisers: AdvertiserStore) {}

  async execute({ input }: FindAdvertisers): Promise<AdvertiserSummary[]> {
    const found = await this.advertisers.findAll(input.ids);
    return found.map(({ id, settings }) => ({ id, name: settings.name }));
  }
}
