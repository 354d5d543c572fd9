import { Clock, groupBy, isStorableText } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { InvoiceStore } from '../../invoicing/application/invoice.store';
import { toSearchKey } from '../../invoicing/domain/numbering';
import { AccountStore } from '../../ledger/application/account.store';
import type { WordMatch } from '../../payments.port';
import { toInvoiceDue } from './get-invoices-due';

/** Finds the invoices and advertisers that the words of a transfer's text may name. */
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
    const words = [...new Set(input.words)].filter(isStorableText);
    const byKey = groupBy(words.filter(toSearchKey), toSearchKey);
    const byReference = groupBy(words, (word) => word.replace(/\s/g, '').toUpperCase());
    const matchesOf = (found: string[] = [], named: Omit<WordMatch, 'word'>): WordMatch[] =>
      found.map((word) => ({ word, ...named }));

    const invoices = await this.invoices.findBySearchKeys([...byKey.keys()], this.clock.now());
    const buyers = await this.accounts.findBuyersByPaymentReference([...byReference.keys()]);
    const accounts = await this.accounts.findWithBuyers(buyers.map((buyer) => buyer.advertiserId));
    return [
      ...invoices.map(toInvoiceDue).flatMap((invoice) => {
        const { number, advertiserId, currency } = invoice;
        return matchesOf(byKey.get(toSearchKey(number)), { advertiserId, currency, invoice });
      }),
      ...accounts.flatMap(({ account: { id, currency }, buyer }) =>
        matchesOf(byReference.get(buyer.paymentReference), {
          advertiserId: id,
          currency,
          invoice: null,
        }),
      ),
    ];
  }
}
