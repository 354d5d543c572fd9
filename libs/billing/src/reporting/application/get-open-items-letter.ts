import type { Id } from '@adtill/kernel';
import { Query, QueryBus, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { SellerStore } from '../../invoicing/application/seller.store';
import { letterheadOf } from '../../invoicing/domain/invoice-details';
import type { OpenItemsLetter } from '../../invoicing/domain/open-items';
import { requireSeller } from '../../invoicing/domain/seller';
import { AccountStore } from '../../ledger/application/account.store';
import { GetOpenItems } from './get-open-items';

/** The open items, with today's addresses and way to pay. */
export class GetOpenItemsLetter extends Query<OpenItemsLetter> {
  constructor(readonly input: { readonly advertiserId: Id }) {
    super();
  }
}

@QueryHandler(GetOpenItemsLetter)
export class GetOpenItemsLetterHandler implements IQueryHandler<GetOpenItemsLetter> {
  constructor(
    private readonly queries: QueryBus,
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
  ) {}

  async execute({ input }: GetOpenItemsLetter): Promise<OpenItemsLetter> {
    const openItems = await this.queries.execute(new GetOpenItems(input));
    const seller = requireSeller(await this.sellers.find());
    const buyer = await this.accounts.getBuyer(input.advertiserId);
    return { ...openItems, ...letterheadOf(seller, buyer) };
  }
}
