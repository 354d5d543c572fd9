import { api, bodyOf, type Schemas } from '../../api/client';
import type { Seller } from '../../api/use-seller';
import { orNull, required, useEditForm, type ApiForm } from '../../ui/api-form';
import { toEndpoint, toTypedEndpoint } from '../../ui/endpoint-fields';
import { toAddress, toTypedAddress, type TypedAddress } from '../../ui/place-fields';

type TextField =
  | 'legal_name'
  | 'country'
  | 'tax_id'
  | 'tax_rate'
  | 'iban'
  | 'bic'
  | 'payment_instructions'
  | 'invoice_prefix'
  | 'invoice_number_format'
  | 'first_invoice_number'
  | 'reminder_days'
  | 'books_start_on';
type SellerValues = Record<TextField, string> & {
  currency: string | null;
  address: TypedAddress;
  contact: Record<keyof Schemas['ContactResponse'], string>;
  endpoint: Schemas['ElectronicAddress'];
};

/** Until there is a seller, it has no details and the version 0. */
type SellerSoFar = Partial<Seller> & Pick<Seller, 'version'>;

export function useSellerForm(seller: Seller | null): ApiForm<SellerValues> {
  return useEditForm<SellerSoFar, SellerValues, Schemas['PatchSellerRequest']>({
    record: seller ?? { version: 0 },
    read: () => bodyOf(api.GET('/api/v1/seller')),
    toValues,
    toBody,
    save: (body, header) => bodyOf(api.PATCH('/api/v1/seller', { params: { header }, body })),
    validate: {
      legal_name: required,
      country: required,
      address: { street: required, city: required },
      first_invoice_number: required,
      reminder_days: (text) =>
        /^[\d\s,;]*$/.test(text) ? null : 'Write whole numbers, such as 3, 14.',
    },
    conflicts: { numbers_in_use: 'first_invoice_number', billed_before_start: 'books_start_on' },
    done: 'Seller saved',
  });
}

function toValues(seller: SellerSoFar): SellerValues {
  return {
    legal_name: seller.legal_name ?? '',
    country: seller.country ?? '',
    tax_id: seller.tax_id ?? '',
    address: toTypedAddress(seller.address),
    tax_rate: seller.tax_rate ?? '',
    currency: seller.currency ?? null,
    iban: seller.iban ?? '',
    bic: seller.bic ?? '',
    payment_instructions: seller.payment_instructions ?? '',
    contact: {
      name: seller.contact?.name ?? '',
      email: seller.contact?.email ?? '',
      phone: seller.contact?.phone ?? '',
    },
    endpoint: toTypedEndpoint(seller.endpoint),
    invoice_prefix: seller.invoice_prefix ?? 'INV-',
    invoice_number_format: seller.invoice_number_format ?? '',
    first_invoice_number: String(seller.first_invoice_number ?? 1),
    reminder_days: seller.reminder_days?.join(', ') ?? '',
    books_start_on: seller.books_start_on ?? '',
  };
}

function toBody({
  contact: { name, email, phone },
  ...values
}: SellerValues): Schemas['PatchSellerRequest'] {
  return {
    ...values,
    tax_id: orNull(values.tax_id),
    address: toAddress(values.address),
    tax_rate: orNull(values.tax_rate),
    iban: orNull(values.iban),
    bic: orNull(values.bic),
    payment_instructions: orNull(values.payment_instructions),
    contact: { name: orNull(name), email: orNull(email), phone: orNull(phone) },
    endpoint: toEndpoint(values.endpoint),
    invoice_number_format: orNull(values.invoice_number_format),
    first_invoice_number: Number(values.first_invoice_number),
    reminder_days: (values.reminder_days.match(/\d+/g) ?? []).map(Number),
    books_start_on: orNull(values.books_start_on),
  };
}
