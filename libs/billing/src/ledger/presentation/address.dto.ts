import { Field } from '@adtill/platform';
import type { AddressChanges } from '../domain/address';

/** Merged into the present address; a first address needs all but the region. */
export class AddressRequest {
  @Field('text', { optional: true }) street?: string;
  @Field('text', { optional: true }) city?: string;
  @Field('text', { optional: true }) postal_code?: string;
  @Field('text', { optional: true, nullable: true }) region?: string | null;
}

export function toAddressChanges({
  street,
  city,
  postal_code,
  region,
}: AddressRequest): AddressChanges {
  return { street, city, postalCode: postal_code, region };
}

export class AddressResponse {
  @Field('text') street!: string;
  @Field('text') city!: string;
  @Field('text') postal_code!: string;
  @Field('text', { nullable: true }) region!: string | null;
}
