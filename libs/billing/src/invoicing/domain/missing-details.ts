import { ConflictError, groupBy, type Month } from '@adtill/kernel';
import type { Account } from '../../ledger/domain/account';
import type { Buyer } from '../../ledger/domain/buyer';
import { choiceFor } from '../../ledger/domain/tax-schedule';
import type { ExchangeRate } from './exchange-rate';
import type { Seller } from './seller';
import { hasForeignVatId, taxTreatmentOf } from './tax-treatment';
import { isInEu } from './vat-id';

export const MISSING_DETAILS = ['tax_treatment', 'tax_id', 'address', 'exchange_rate'] as const;
export type MissingDetail = (typeof MISSING_DETAILS)[number];

/** All that decides what an advertiser's invoices say, besides their lines. */
export interface InvoicingFacts {
  readonly account: Account;
  readonly buyer: Buyer;
  readonly seller: Seller;
  /** The known rates of the account's currency. */
  readonly exchangeRates: ReadonlyMap<Month, ExchangeRate>;
}

/** What must be supplied before an invoice for `month` can be right. */
export function missingDetailsOf(facts: InvoicingFacts, month: Month): MissingDetail[] {
  const { account, buyer, seller, exchangeRates } = facts;
  const treatment = taxTreatmentOf(choiceFor(account.state, month), buyer, seller);
  // The VAT Directive and the UK's rules ask for the buyer's address, and for the tax in the national currency.
  const isEuOrUk = isInEu(seller.country) || seller.country === 'GB';
  const hasForeignTax = account.currency !== seller.currency && (treatment?.taxRate ?? 0n) > 0n;
  const isMissing: Record<MissingDetail, boolean> = {
    tax_treatment: treatment === null,
    tax_id: treatment?.taxCategory === 'reverse_charge' && !hasForeignVatId(buyer, seller),
    address: isEuOrUk && buyer.address === null,
    exchange_rate: isEuOrUk && hasForeignTax && !exchangeRates.has(month),
  };
  return MISSING_DETAILS.filter((detail) => isMissing[detail]);
}

export class DetailsMissingError extends ConflictError {
  constructor(
    readonly missing: readonly MissingDetail[],
    message: string,
  ) {
    super('details_missing', message);
  }
}

export function assertDetailsComplete(facts: InvoicingFacts, months: readonly Month[]): void {
  const gaps = groupBy(
    months.flatMap((month) => missingDetailsOf(facts, month).map((detail) => ({ detail, month }))),
    ({ detail }) => detail,
  );
  if (gaps.size === 0) return;
  const needs = Array.from(gaps, ([detail, found]) =>
    describe(detail, found.map(({ month }) => month).join(', '), facts),
  );
  throw new DetailsMissingError(
    [...gaps.keys()],
    `${facts.buyer.name} cannot be invoiced without ${new Intl.ListFormat('en-GB').format(needs)}`,
  );
}

function describe(detail: MissingDetail, months: string, facts: InvoicingFacts): string {
  const orVatId = facts.buyer.country === facts.seller.country ? '' : ' (or its VAT id)';
  return {
    tax_treatment: `a tax treatment for ${months}${orVatId}`,
    tax_id: 'another country’s VAT id for reverse charge',
    address: 'an address',
    exchange_rate: `an exchange rate from ${facts.account.currency} to ${facts.seller.currency} for ${months}`,
  }[detail];
}
