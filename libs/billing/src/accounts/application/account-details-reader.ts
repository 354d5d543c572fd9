import type { Month } from '@adtill/kernel';
import { Injectable } from '@nestjs/common';
import { InvoiceDetailsReader } from '../../invoicing/application/invoice-details-reader';
import { UsageStore } from '../../invoicing/application/usage.store';
import { missingDetailsOf, type MissingDetail } from '../../invoicing/domain/missing-details';
import type { Seller } from '../../invoicing/domain/seller';
import type { Account } from '../../ledger/domain/account';
import type { AccountParties } from '../../invoicing/domain/account-settings';

export interface AccountDetails extends AccountParties {
  /** What would hold up its next invoices. */
  readonly missingDetails: readonly MissingDetail[];
  /** Promotional credit expires, so funds are those of a moment. */
  readonly asOf: Date;
}

@Injectable()
export class AccountDetailsReader {
  constructor(
    private readonly details: InvoiceDetailsReader,
    private readonly usage: UsageStore,
  ) {}

  async read(parties: AccountParties, asOf: Date): Promise<AccountDetails> {
    const { account, buyer, seller } = parties;
    if (!seller) return { ...parties, missingDetails: [], asOf };
    const billable = await this.billableMonths(account, seller);
    const facts = await this.details.withRates({ account, buyer, seller }, billable);
    // Nobody needs a month's exchange rate until that month has something to invoice.
    const current = missingDetailsOf(facts, account.billingMonthOf(account.today(asOf))).filter(
      (detail) => detail !== 'exchange_rate',
    );
    const missing = new Set([
      ...current,
      ...billable.flatMap((month) => missingDetailsOf(facts, month)),
    ]);
    return { ...parties, missingDetails: [...missing], asOf };
  }

  /** Most accounts need the same details in every month, and are spared the queries. */
  private async billableMonths({ id, state }: Account, seller: Seller): Promise<Month[]> {
    if (state.earlierTax.length === 0 && state.currency === seller.currency) return [];
    const open = await this.usage.billableMonths(id, { after: state.closedThrough, through: null });
    return open.map(({ month }) => month);
  }
}
