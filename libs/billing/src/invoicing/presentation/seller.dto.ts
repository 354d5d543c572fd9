import { toValues, type DecimalInput } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import {
  AddressRequest,
  AddressResponse,
  ElectronicAddress,
  toAddressChanges,
} from '../../ledger/presentation/address.dto';
import { MAX_REMINDERS } from '../domain/reminders';
import type { Seller, SellerChanges } from '../domain/seller';

const NULLABLE = { nullable: true };
const OPTIONAL = { optional: true, nullable: true };

class ContactRequest {
  @Field('text', OPTIONAL) name?: string | null;
  @Field('text', OPTIONAL) email?: string | null;
  @Field('text', OPTIONAL) phone?: string | null;
}

class OptionalSellerFields {
  @Field('text', { ...OPTIONAL, description: 'A VAT id starts with its country’s code.' })
  tax_id?: string | null;
  @Field('decimal', {
    ...OPTIONAL,
    description: 'Per cent. New advertisers in the seller’s country start with it.',
  })
  tax_rate?: DecimalInput | null;
  @Field('text', { ...OPTIONAL, description: 'Of its tax returns. Default: the country’s.' })
  currency?: string | null;
  @Field('text', { ...OPTIONAL, description: 'How to pay, as invoices will say it.' })
  payment_instructions?: string | null;
  @Field('text', OPTIONAL) iban?: string | null;
  @Field('text', OPTIONAL) bic?: string | null;
  @Field(ContactRequest, OPTIONAL) contact?: ContactRequest | null;
  @Field(ElectronicAddress, OPTIONAL) endpoint?: ElectronicAddress | null;
  @Field('text', { ...OPTIONAL, description: 'Default: INV-' }) invoice_prefix?: string | null;
  @Field('text', {
    ...OPTIONAL,
    description: 'Such as INV-{YYYY}-{0000}, in place of the prefix. Each year then starts at 1.',
  })
  invoice_number_format?: string | null;
  @Field('integer', { ...OPTIONAL, description: 'Default: 1. Fixed once an invoice is issued.' })
  first_invoice_number?: number | null;
  @Field('integer', {
    ...OPTIONAL,
    list: { min: 0, max: MAX_REMINDERS },
    description:
      'Days after the due date on which a reminder is emailed, from 1 to 365. Default: none.',
  })
  reminder_days?: number[] | null;
  @Field('date', {
    ...OPTIONAL,
    description:
      'Events and bank lines of earlier days are not taken in. If left out, it stays; null removes it.',
  })
  books_start_on?: string | null;

  protected optionalChanges(): SellerChanges {
    return {
      taxId: this.tax_id,
      taxRate: this.tax_rate,
      currency: this.currency,
      paymentInstructions: this.payment_instructions,
      iban: this.iban,
      bic: this.bic,
      contact: this.contact,
      endpoint: this.endpoint,
      invoicePrefix: this.invoice_prefix,
      invoiceNumberFormat: this.invoice_number_format,
      firstInvoiceNumber: this.first_invoice_number,
      reminderDays: this.reminder_days,
      booksStartOn: this.books_start_on,
    };
  }
}

export class PatchSellerRequest extends OptionalSellerFields {
  @Field('text', { optional: true }) legal_name?: string;
  @Field('text', { optional: true, description: 'ISO 3166 alpha-2.' }) country?: string;
  @Field(AddressRequest, { optional: true }) address?: AddressRequest;

  toChanges(): SellerChanges {
    const { legal_name: legalName, country } = this;
    const address = this.address && toAddressChanges(this.address);
    return { ...this.optionalChanges(), legalName, country, address };
  }
}

export class PutSellerRequest extends OptionalSellerFields {
  @Field('text') legal_name!: string;
  @Field('text', { description: 'ISO 3166 alpha-2.' }) country!: string;
  @Field(AddressRequest) address!: AddressRequest;

  /** What is left out is cleared, but for the start of the books. */
  toChanges(): SellerChanges {
    const { booksStartOn, contact, ...others } = this.optionalChanges();
    const { name, email, phone } = contact ?? {};
    return {
      ...orNulls(others),
      legalName: this.legal_name,
      country: this.country,
      address: orNulls(toAddressChanges(this.address)),
      contact: orNulls({ name, email, phone }),
      booksStartOn,
    };
  }
}

function orNulls<Fields extends object>(fields: Fields): Fields {
  const entries = Object.entries(fields).map(([name, value]: [string, unknown]) => [
    name,
    value ?? null,
  ]);
  return Object.fromEntries(entries) as Fields;
}

export class ContactResponse {
  @Field('text', NULLABLE) name!: string | null;
  @Field('text', NULLABLE) email!: string | null;
  @Field('text', NULLABLE) phone!: string | null;
}

export class SellerResponse {
  @Field('text') legal_name!: string;
  @Field('text') country!: string;
  @Field('text', NULLABLE) tax_id!: string | null;
  @Field(AddressResponse) address!: AddressResponse;
  @Field('amount', { ...NULLABLE, description: 'Per cent.' }) tax_rate!: string | null;
  @Field('text') currency!: string;
  @Field('text', NULLABLE) payment_instructions!: string | null;
  @Field('text', NULLABLE) iban!: string | null;
  @Field('text', NULLABLE) bic!: string | null;
  @Field(ContactResponse, NULLABLE) contact!: ContactResponse | null;
  @Field(ElectronicAddress, NULLABLE) endpoint!: ElectronicAddress | null;
  @Field('text') invoice_prefix!: string;
  @Field('text', NULLABLE) invoice_number_format!: string | null;
  @Field('integer') first_invoice_number!: number;
  @Field('integer', { list: true }) reminder_days!: number[];
  @Field('date', NULLABLE) books_start_on!: string | null;
  @Field('integer', { description: 'The ETag. Before there is a seller, it counts as 0.' })
  version!: number;
}

export function showSeller(seller: Seller): SellerResponse {
  return toValues(seller);
}
