import {
  fromDecimal,
  optional,
  searchTextOf,
  toDecimal,
  toValues,
  type Day,
  type Id,
  type Month,
} from '@adtill/kernel';
import { SEARCH_TEXT, Table } from '@adtill/platform';
import type { Level } from '../../campaigns/domain/threshold-alerts';
import { Account } from '../domain/account';
import type { Address } from '../domain/address';
import type { Buyer } from '../domain/buyer';
import type { Endpoint } from '../domain/endpoint';
import type { Grant } from '../domain/grants';
import type { TaxCategory } from '../domain/tax';
import type { EarlierTax } from '../domain/tax-schedule';

type StoredEarlierTax = Omit<EarlierTax, 'taxRate' | 'uninvoiced'> &
  Record<'taxRate' | 'uninvoiced', string>;

export interface AccountRow {
  advertiser_id: Id;
  currency: string;
  time_zone: string;
  credit_limit: string;
  tax_category: TaxCategory | null;
  tax_rate: string;
  tax_exemption_reason: string | null;
  /** Null if the tax is the same in every month. */
  earlier_tax: { periods: StoredEarlierTax[] } | null;
  balance: string;
  uninvoiced: string;
  /** Promotional grants, kept in this row so that locking an account loads them too. Null if none. */
  credit: { grants: (Omit<Grant, 'remaining'> & { remaining: string })[] } | null;
  closed_through: Month | null;
  archived_through: Month | null;
  locked_through: Day | null;
  books_start_on: Day | null;
  last_posting: string;
  low_funds_threshold: string | null;
  funds_peak: string;
  funds_level: Level;
  suspension_reason: string | null;
  suspended_at: Date | null;
  deleted: boolean;
}

export const accounts = new Table<AccountRow>('billing', 'accounts', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true },
    currency: { type: 'text' },
    time_zone: { type: 'text' },
    credit_limit: { type: 'numeric' },
    tax_category: { type: 'text', nullable: true },
    tax_rate: { type: 'numeric' },
    tax_exemption_reason: { type: 'text', nullable: true },
    earlier_tax: { type: 'jsonb', nullable: true },
    balance: { type: 'numeric' },
    uninvoiced: { type: 'numeric' },
    credit: { type: 'jsonb', nullable: true },
    closed_through: { type: 'text', collation: 'C', nullable: true },
    archived_through: { type: 'text', collation: 'C', nullable: true },
    locked_through: { type: 'date', nullable: true },
    books_start_on: { type: 'date', nullable: true },
    last_posting: { type: 'bigint' },
    low_funds_threshold: { type: 'numeric', nullable: true },
    funds_peak: { type: 'numeric' },
    funds_level: { type: 'text' },
    suspension_reason: { type: 'text', nullable: true },
    suspended_at: { type: 'timestamptz', nullable: true },
    deleted: { type: 'boolean' },
  },
});

export function toAccountRow({ state }: Account): AccountRow {
  return {
    advertiser_id: state.advertiserId,
    currency: state.currency,
    time_zone: state.timeZone,
    credit_limit: toDecimal(state.creditLimit),
    tax_category: state.taxCategory,
    tax_rate: toDecimal(state.taxRate),
    tax_exemption_reason: state.taxExemptionReason,
    earlier_tax:
      state.earlierTax.length === 0 ? null : { periods: state.earlierTax.map(toStoredEarlierTax) },
    balance: toDecimal(state.balance),
    uninvoiced: toDecimal(state.uninvoiced),
    credit:
      state.grants.length === 0
        ? null
        : {
            grants: state.grants.map((grant) => ({
              ...grant,
              remaining: toDecimal(grant.remaining),
            })),
          },
    closed_through: state.closedThrough,
    archived_through: state.archivedThrough,
    locked_through: state.lockedThrough,
    books_start_on: state.booksStartOn,
    last_posting: String(state.lastPosting),
    low_funds_threshold: optional(state.alertState.threshold, toDecimal),
    funds_peak: toDecimal(state.alertState.peak),
    funds_level: state.alertState.level,
    suspension_reason: state.suspension?.reason ?? null,
    suspended_at: state.suspension?.since ?? null,
    deleted: state.deleted,
  };
}

export function toAccount(row: AccountRow): Account {
  return new Account({
    advertiserId: row.advertiser_id,
    currency: row.currency,
    timeZone: row.time_zone,
    creditLimit: fromDecimal(row.credit_limit),
    taxCategory: row.tax_category,
    taxRate: fromDecimal(row.tax_rate),
    taxExemptionReason: row.tax_exemption_reason,
    earlierTax: row.earlier_tax?.periods.map(toEarlierTax) ?? [],
    balance: fromDecimal(row.balance),
    uninvoiced: fromDecimal(row.uninvoiced),
    grants:
      row.credit?.grants.map((grant) => ({ ...grant, remaining: fromDecimal(grant.remaining) })) ??
      [],
    closedThrough: row.closed_through,
    archivedThrough: row.archived_through,
    lockedThrough: row.locked_through,
    booksStartOn: row.books_start_on,
    lastPosting: Number(row.last_posting),
    alertState: {
      threshold: optional(row.low_funds_threshold, fromDecimal),
      peak: fromDecimal(row.funds_peak),
      level: row.funds_level,
    },
    suspension:
      row.suspension_reason && row.suspended_at
        ? { reason: row.suspension_reason, since: row.suspended_at }
        : null,
    deleted: row.deleted,
  });
}

function toStoredEarlierTax({ taxRate, uninvoiced, ...period }: EarlierTax): StoredEarlierTax {
  return { ...period, taxRate: toDecimal(taxRate), uninvoiced: toDecimal(uninvoiced) };
}

function toEarlierTax({ taxRate, uninvoiced, ...period }: StoredEarlierTax): EarlierTax {
  return { ...period, taxRate: fromDecimal(taxRate), uninvoiced: fromDecimal(uninvoiced) };
}

export interface BuyerRow {
  advertiser_id: Id;
  name: string;
  country: string;
  legal_name: string | null;
  tax_id: string | null;
  address: Address | null;
  billing_email: string | null;
  buyer_reference: string | null;
  endpoint: Endpoint | null;
  payment_terms_days: number;
  payment_reference: string;
  search_text: string;
  version: number;
  /** What files last gave for each detail. */
  imported_details?: object | null;
}

export const buyers = new Table<BuyerRow>('billing', 'buyers', {
  columns: {
    advertiser_id: { type: 'uuid', primary: true, foreignKey: { target: accounts.entityName } },
    name: { type: 'text' },
    country: { type: 'text' },
    legal_name: { type: 'text', nullable: true },
    tax_id: { type: 'text', nullable: true },
    address: { type: 'jsonb', nullable: true },
    billing_email: { type: 'text', nullable: true },
    buyer_reference: { type: 'text', nullable: true },
    endpoint: { type: 'jsonb', nullable: true },
    payment_terms_days: { type: 'integer' },
    payment_reference: { type: 'text' },
    search_text: SEARCH_TEXT,
    version: { type: 'integer' },
    imported_details: { type: 'jsonb', nullable: true },
  },
  indices: [{ name: 'buyers_by_payment_reference', columns: ['payment_reference'] }],
});

export function toBuyerRow({ address, ...buyer }: Buyer): BuyerRow {
  return { ...toValues(buyer), address, search_text: searchTextOf(buyer.legalName) };
}

export function toBuyer(row: BuyerRow): Buyer {
  return {
    advertiserId: row.advertiser_id,
    name: row.name,
    country: row.country,
    legalName: row.legal_name,
    taxId: row.tax_id,
    address: row.address,
    billingEmail: row.billing_email,
    buyerReference: row.buyer_reference,
    endpoint: row.endpoint,
    paymentTermsDays: row.payment_terms_days,
    paymentReference: row.payment_reference,
    version: row.version,
  };
}
