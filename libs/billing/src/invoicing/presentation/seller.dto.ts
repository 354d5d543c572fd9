import { toValues } from '@adtill/kernel';
import { Field } from '@adtill/platform';
import {
  AddressRequest,
  AddressResponse,
  toAddressChanges,
} from '../../ledger/presentation/address.dto';
import type { Seller, SellerDraft } from '../domain/seller';

const OPTIONAL = { optional: true, nullable: true };

export class PutSellerRequest {
  @Field('text') legal_name!: string;
  @Field('text', { description: 'ISO 3166 alpha-2.' }) country!: string;
  @Field('text', { description: 'A VAT id starts with its country’s code.' }) tax_id!: string;
  @Field(AddressRequest) address!: AddressRequest;
  @Field('text', { ...OPTIONAL, description: 'How to pay, as invoices will say it.' })
  payment_instructions?: string | null;
  @Field('text', { ...OPTIONAL, description: 'Default: INV-' }) invoice_prefix?: string | null;
  @Field('integer', { ...OPTIONAL, description: 'Default: 1. Fixed once an invoice is issued.' })
  first_invoice_number?: number | null;

  toDraft(): SellerDraft {
    return {
      legalName: this.legal_name,
      country: this.country,
      taxId: this.tax_id,
      address: toAddressChanges(this.address),
      paymentInstructions: this.payment_instructions ?? null,
      invoicePrefix: this.invoice_prefix ?? null,
      firstInvoiceNumber: this.first_invoice_number ?? null,
    };
  }
}

export class SellerResponse {
  @Field('text') legal_name!: string;
  @Field('text') country!: string;
  @Field('text') tax_id!: string;
  @Field(AddressResponse) address!: AddressResponse;
  @Field('text', { nullable: true }) payment_instructions!: string | null;
  @Field('text') invoice_prefix!: string;
  @Field('integer') first_invoice_number!: number;
}

export function showSeller(seller: Seller): SellerResponse {
  return toValues(seller);
}
