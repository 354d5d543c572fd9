import { Clock, FIRST_FEW, groupBy, indexBy, required, type Counted } from '@adtill/kernel';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { ExchangeRateStore } from '../../invoicing/application/exchange-rate.store';
import { SellerStore } from '../../invoicing/application/seller.store';
import { UsageStore } from '../../invoicing/application/usage.store';
import { missingDetailsOf, type MissingDetail } from '../../invoicing/domain/missing-details';
import { monthsDue } from '../../invoicing/domain/months-due';
import { AccountStore } from '../../ledger/application/account.store';
import type { Buyer } from '../../ledger/domain/buyer';

export interface HeldAdvertiser {
  readonly buyer: Buyer;
  readonly missing: readonly MissingDetail[];
}

/** Those with a month that has ended, and that cannot be invoiced for lack of a detail. By name. */
export class CountHeldAdvertisers extends Query<Counted<HeldAdvertiser>> {}

@QueryHandler(CountHeldAdvertisers)
export class CountHeldAdvertisersHandler implements IQueryHandler<CountHeldAdvertisers> {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly usage: UsageStore,
    private readonly rates: ExchangeRateStore,
    private readonly clock: Clock,
  ) {}

  async execute(): Promise<Counted<HeldAdvertiser>> {
    const seller = await this.sellers.find();
    if (!seller) return { count: 0, items: [] };
    const now = this.clock.now();
    const open = await this.usage.openMonths(required(monthsDue(now, 0).at(-1), 'a month'));
    const openOf = groupBy(open, ({ advertiserId }) => advertiserId);
    const allMonths = [...new Set(open.map(({ month }) => month))];
    const parties = await this.accounts.findWithBuyers([...openOf.keys()]);

    const held: HeldAdvertiser[] = [];
    for (const [currency, inCurrency] of groupBy(parties, ({ account }) => account.currency)) {
      const rates = await this.rates.findAll(allMonths, currency, seller.currency);
      const exchangeRates = indexBy(rates, ({ month }) => month);
      for (const { account, buyer } of inCurrency) {
        const missing = (openOf.get(account.id) ?? [])
          .filter(({ month }) => account.hasEnded(month, 0, now))
          .flatMap(({ month }) =>
            missingDetailsOf({ account, buyer, seller, exchangeRates }, month),
          );
        if (missing.length > 0) held.push({ buyer, missing: [...new Set(missing)] });
      }
    }
    held.sort((a, b) => a.buyer.name.localeCompare(b.buyer.name, 'en'));
    return { count: held.length, items: held.slice(0, FIRST_FEW.limit) };
  }
}
