import { Clock, groupBy, isStorableText } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { AccountStore } from '../../ledger/application/account.store';
import { toSearchKey } from '../../ledger/domain/payment-reference';
import type { WordMatch } from '../../payments.port';
import { toInvoiceDue } from './get-invoices-due';

/** Finds the invoices and advertisers that the words of a transfer's text name. */
export class MatchWords extends Query<WordMatch[]> {
  constructor(readonly input: { readonly words: readonly string[] }) {
    super();
  }
}

@QueryHandler(MatchWords)
export class MatchWordsHandler implements IQueryHandler<MatchWords> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly invoices: InvoiceStore,
    private readonly clock: Clock,
  ) {}

  async execute({ input }: MatchWords): Promise<WordMatch[]> {
    const wordsByKey = groupBy([...new Set(input.words)].filter(isStorableText), toSearchKey);
    const keys = [...wordsByKey.keys()];
    const matchesOf = (name: string, named: Omit<WordMatch, 'word'>): WordMatch[] =>
      (wordsByKey.get(toSearchKey(name)) ?? []).map((word) => ({ word, ...named }));

    const invoices = await this.invoices.findBySearchKeys(keys, this.clock.now());
    const buyers = await this.accounts.findBuyersByPaymentReference(
      keys.map((key) => key.toUpperCase()),
    );
    const accounts = await this.accounts.findWithBuyers(buyers.map((buyer) => buyer.advertiserId));
    return [
      ...invoices.map(toInvoiceDue).flatMap((invoice) => {
        const { number, advertiserId, currency } = invoice;
        return matchesOf(number, { advertiserId, currency, invoice });
      }),
      ...accounts.flatMap(({ account: { id, currency }, buyer }) =>
        matchesOf(buyer.paymentReference, { advertiserId: id, currency, invoice: null }),
      ),
    ];
  }
}
