import { formatMoney, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import { IntersectionType } from '@nestjs/swagger';
import { MISSING_DETAILS, type MissingDetail } from '../../invoicing/domain/missing-details';
import { addressLines } from '../../invoicing/presentation/address-lines';
import { TAX_CATEGORIES, type TaxCategory } from '../../ledger/domain/tax';
import {
  AddressRequest,
  AddressResponse,
  ElectronicAddress,
  toAddressChanges,
} from '../../ledger/presentation/address.dto';
import type { AccountDetails } from '../application/account-details-reader';
import type { ChangeAccountInput } from '../application/change-account';
import { accountSettings } from '../../invoicing/domain/account-settings';
import { AccountSummaryResponse, showAccountSummary } from './account-summary.dto';
import { HowToPayResponse, showHowToPay } from './how-to-pay.dto';

const CLEARABLE = { optional: true, nullable: true };

export class ChangeAccountRequest {
  @Field('decimal', { ...CLEARABLE, description: 'How far below zero the balance may go.' })
  credit_limit?: DecimalInput | null;
  @Field('decimal', { ...CLEARABLE, description: 'Per cent.' }) tax_rate?: DecimalInput | null;
  @Field(TAX_CATEGORIES, CLEARABLE) tax_category?: TaxCategory | null;
  @Field('text', { ...CLEARABLE, description: 'Required for `exempt`, and printed on invoices.' })
  tax_exemption_reason?: string | null;
  @Field('text', {
    ...CLEARABLE,
    description:
      'The first month of this rate and category, such as 2027-01; null for all months. If it is left out, the latest period is corrected.',
  })
  tax_rate_from?: string | null;
  @Field('text', CLEARABLE) tax_id?: string | null;
  @Field('text', CLEARABLE) legal_name?: string | null;
  @Field(AddressRequest, CLEARABLE) address?: AddressRequest | null;
  @Field('text', CLEARABLE) billing_email?: string | null;
  @Field('text', { ...CLEARABLE, description: 'What the buyer routes invoices by.' })
  buyer_reference?: string | null;
  @Field(ElectronicAddress, CLEARABLE) endpoint?: ElectronicAddress | null;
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
      taxExemptionReason: this.tax_exemption_reason,
      taxRateFrom: this.tax_rate_from,
      taxId: this.tax_id,
      legalName: this.legal_name,
      address: this.address && toAddressChanges(this.address),
      billingEmail: this.billing_email,
      buyerReference: this.buyer_reference,
      endpoint: this.endpoint,
      paymentTermsDays: this.payment_terms_days,
    };
  }
}

class TaxResponse {
  @Field('amount', { description: 'Per cent.' }) tax_rate!: string;
  @Field(TAX_CATEGORIES, {
    description: 'Also `outside_scope` while `missing_details` has `tax_treatment`.',
  })
  tax_category!: TaxCategory;
  @Field('text', { nullable: true }) tax_exemption_reason!: string | null;
  @Field('boolean', { description: 'If false, the category follows from the parties’ countries.' })
  tax_chosen!: boolean;
}

class EarlierTaxResponse extends TaxResponse {
  @Field('text', { description: 'Its last month.' }) through!: string;
}

export class AccountResponse extends IntersectionType(AccountSummaryResponse, TaxResponse) {
  @Field('text', {
    nullable: true,
    description: 'The first month of this rate and category, if earlier months have others.',
  })
  tax_rate_from!: string | null;
  @Field(EarlierTaxResponse, { list: true, description: 'Oldest first.' })
  earlier_tax!: EarlierTaxResponse[];
  @Field('text', { nullable: true }) tax_id!: string | null;
  @Field('text') legal_name!: string;
  @Field(AddressResponse, { nullable: true }) address!: AddressResponse | null;
  @Field('text', { list: true, description: 'As its country writes it, and then the country.' })
  address_lines!: string[];
  @Field('text', { nullable: true }) billing_email!: string | null;
  @Field('text', { nullable: true }) buyer_reference!: string | null;
  @Field(ElectronicAddress, { nullable: true }) endpoint!: ElectronicAddress | null;
  @Field(HowToPayResponse, {
    nullable: true,
    description: 'Null until the seller has an IBAN or payment instructions.',
  })
  how_to_pay!: HowToPayResponse | null;
  @Field(MISSING_DETAILS, { list: true, description: 'What would hold up its next invoices.' })
  missing_details!: MissingDetail[];
  @Field('amount', { description: 'The tax to come on `uninvoiced`, which cannot be spent.' })
  tax_set_aside!: string;
  @Field('amount', { nullable: true }) low_funds_threshold!: string | null;
  @Field('integer', { description: 'Also the ETag. Counts changes to settings, not to money.' })
  version!: number;
}

export function showAccount(details: AccountDetails): AccountResponse {
  return {
    ...showAccountSummary(details),
    ...accountSettings(details),
    address_lines: addressLines(details.buyer),
    tax_set_aside: formatMoney(details.account.taxSetAside, details.account.currency),
    how_to_pay: showHowToPay(details),
    missing_details: [...details.missingDetails],
    version: details.buyer.version,
  };
}
