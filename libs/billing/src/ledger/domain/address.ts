import { optional, parseFields, parseName, patched } from '@adtill/kernel';

export interface Address {
  readonly street: string;
  readonly city: string;
  readonly postalCode: string;
  readonly region: string | null;
}

export type AddressChanges = { readonly [Field in keyof Address]: string | null | undefined };

/** Merges changes into an address; with none to merge into, all but the region is required. */
export function changeAddress(present: Address | null, changes: AddressChanges): Address {
  const line = (field: 'street' | 'city' | 'postalCode'): string =>
    parseName(changes[field] === undefined ? present?.[field] : changes[field]);
  return parseFields({
    street: () => line('street'),
    city: () => line('city'),
    postalCode: () => line('postalCode'),
    region: () =>
      patched(present?.region ?? null, changes.region, (region) => optional(region, parseName)),
  });
}
