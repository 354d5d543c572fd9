import { Field } from '@adtill/platform';
import type { AddressChanges } from '../domain/address';

const CLEARABLE = { optional: true, nullable: true };

/** Merged into the present address; a first address needs a street and a city. */
export class AddressRequest {
  @Field('text', { optional: true }) street?: string;
  @Field('text', CLEARABLE) street2?: string | null;
  @Field('text', { optional: true }) city?: string;
  @Field('text', { ...CLEARABLE, description: 'Required where the country’s addresses need one.' })
  postal_code?: string | null;
  @Field('text', CLEARABLE) region?: string | null;
}

export function toAddressChanges(address: AddressRequest): AddressChanges {
  const { street, street2, city, postal_code, region } = address;
  return { street, street2, city, postalCode: postal_code, region };
}

export class AddressResponse {
  @Field('text') street!: string;
  @Field('text', { nullable: true }) street2!: string | null;
  @Field('text') city!: string;
  @Field('text', { nullable: true }) postal_code!: string | null;
  @Field('text', { nullable: true }) region!: string | null;
}

/** Where a party sends and receives e-invoices, in requests and responses alike. */
export class ElectronicAddress {
  @Field('text', { description: 'Such as 9930 for a German VAT id, or EM for an email address.' })
  scheme!: string;
  @Field('text') id!: string;
}
