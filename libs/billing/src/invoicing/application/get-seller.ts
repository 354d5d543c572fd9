import { NotFoundError } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Seller } from '../domain/seller';
import { SellerStore } from './seller.store';

export class GetSeller extends Query<Seller> {}

@QueryHandler(GetSeller)
export class GetSellerHandler implements IQueryHandler<GetSeller> {
  constructor(private readonly sellers: SellerStore) {}

  async execute(): Promise<Seller> {
    const seller = await this.sellers.find();
    if (!seller) throw new NotFoundError('seller yet');
    return seller;
  }
}
