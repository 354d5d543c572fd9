import type { Day } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';

export class GetBooksStart extends Query<Day | null> {}

@QueryHandler(GetBooksStart)
export class GetBooksStartHandler implements IQueryHandler<GetBooksStart> {
  constructor(private readonly sellers: SellerStore) {}

  async execute(): Promise<Day | null> {
    return (await this.sellers.find())?.booksStartOn ?? null;
  }
}
