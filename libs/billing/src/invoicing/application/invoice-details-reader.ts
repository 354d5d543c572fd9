import { indexBy, type Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { AccountStore } from '../../ledger/application/account.store';
import type { Account } from '../../ledger/domain/account';
import { invoiceDetailsOf, type InvoiceDetails } from '../domain/invoice-details';
import type { InvoicingFacts } from '../domain/missing-details';
import { requireSeller } from '../domain/seller';
import { ExchangeRateStore } from './exchange-rate.store';
import { SellerStore } from './seller.store';

/** Reads what an advertiser's invoices would say today. */
@Injectable()
export class InvoiceDetailsReader {
  constructor(
    private readonly accounts: AccountStore,
    private readonly sellers: SellerStore,
    private readonly rates: ExchangeRateStore,
  ) {}

  /** Today's parties, with the tax and exchange rate of `month`. Refuses with `details_missing`. */
  async require(account: Account, month: Month): Promise<InvoiceDetails> {
    return invoiceDetailsOf(await this.factsOf(account, [month]), month);
  }

  async factsOf(account: Account, months: readonly Month[]): Promise<InvoicingFacts> {
    const seller = requireSeller(await this.sellers.find());
    const buyer = await this.accounts.getBuyer(account.id);
    return this.withRates({ account, buyer, seller }, months);
  }

  async withRates(
    parties: Omit<InvoicingFacts, 'exchangeRates'>,
    months: readonly Month[],
  ): Promise<InvoicingFacts> {
    const { account, seller } = parties;
    const rates =
      account.currency === seller.currency
        ? []
        : await this.rates.findAll(months, account.currency, seller.currency);
    return { ...parties, exchangeRates: indexBy(rates, ({ month }) => month) };
  }
}
