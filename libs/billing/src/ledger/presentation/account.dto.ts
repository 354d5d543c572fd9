import { formatMoney, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import type { ChangeAccountInput } from '../application/change-account';
import type { AccountDetails } from '../application/get-account';
import { TAX_CATEGORIES, type TaxCategory } from '../domain/buyer';
import { accountSettings } from '../domain/event-builders';
import { AddressRequest, AddressResponse, toAddressChanges } from './address.dto';

const CLEARABLE = { optional: true, nullable: true };

export class ChangeAccountRequest {
  @Field('decimal', { ...CLEARABLE, description: 'How far below zero the balance may go.' })
  credit_limit?: DecimalInput | null;
  @Field('decimal', { ...CLEARABLE, description: 'Per cent.' }) tax_rate?: DecimalInput | null;
  @Field(TAX_CATEGORIES, CLEARABLE) tax_category?: TaxCategory | null;
  @Field('text', CLEARABLE) tax_id?: string | null;
  @Field('text', CLEARABLE) legal_name?: string | null;
  @Field(AddressRequest, CLEARABLE) address?: AddressRequest | null;
  @Field('text', CLEARABLE) billing_email?: string | null;
  @Field('integer', CLEARABLE) payment_terms_days?: number | null;
  @Field('decimal', {
    ...CLEARABLE,
    description:
      'Funds are low at or below this. Null means a fifth of the funds after the last top-up.',
  })
  low_funds_threshold?: DecimalInput | null;

  toChanges(): ChangeAccountInput['changes'] {
    return {
      creditLimit: this.credit_limit,
      taxRate: this.tax_rate,
      lowFundsThreshold: this.low_funds_threshold,
      taxCategory: this.tax_category,
      taxId: this.tax_id,
      legalName: this.legal_name,
      address: this.address && toAddressChanges(this.address),
      billingEmail: this.billing_email,
      paymentTermsDays: this.payment_terms_days,
    };
  }
}

export class AccountResponse {
  @Field('id') advertiser_id!: string;
  @Field('text') currency!: string;
  @Field('amount', { description: 'Payments less charges; below zero, the advertiser owes.' })
  balance!: string;
  @Field('amount') promo_balance!: string;
  @Field('amount', { description: 'How much more can be billed, before tax.' }) available!: string;
  @Field('amount', { description: 'Charges and fees that no invoice has yet, before tax.' })
  uninvoiced!: string;
  @Field('amount', { description: 'Cash that is neither spent nor set aside for tax.' })
  refundable!: string;
  @Field('text', { nullable: true, description: 'The last month that is closed.' })
  closed_through!: string | null;
  @Field('amount') credit_limit!: string;
  @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
  @Field(TAX_CATEGORIES) tax_category!: TaxCategory;
  @Field('text', { nullable: true }) tax_id!: string | null;
  @Field('text') legal_name!: string;
  @Field(AddressResponse, { nullable: true }) address!: AddressResponse | null;
  @Field('text', { nullable: true }) billing_email!: string | null;
  @Field('integer') payment_terms_days!: number;
  @Field('amount', { nullable: true }) low_funds_threshold!: string | null;
  @Field('integer', { description: 'Also the ETag. Counts changes to settings, not to money.' })
  version!: number;
}

export function showAccount({ account, buyer, asOf }: AccountDetails): AccountResponse {
  const { currency, balance } = account.state;
  return {
    advertiser_id: account.id,
    currency,
    balance: formatMoney(balance, currency),
    promo_balance: formatMoney(account.promoBalance(asOf), currency),
    available: formatMoney(account.available(asOf), currency),
    uninvoiced: formatMoney(account.state.uninvoiced, currency),
    refundable: formatMoney(account.refundable, currency),
    closed_through: account.state.closedThrough,
    ...accountSettings(account, buyer),
    version: buyer.version,
  };
}
