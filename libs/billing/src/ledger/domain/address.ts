import { optional, parseFields, parseName, patched } from '@adtill/kernel';

export interface Address {
  readonly street: string;
  readonly street2: string | null;
  readonly city: string;
  readonly postalCode: string | null;
  readonly region: string | null;
}

export type AddressChanges = { readonly [Field in keyof Address]: string | null | undefined };

/** Where an address is incomplete without one, by the metadata of Google's libaddressinput. */
const NEEDS_POSTAL_CODE = new Set(
  `AS AT AU AX BE BL BR CA CH CN CZ DE DK EE ES FI FK FM FR GB GF GG GL GP GR GS GU HU IM IN IO IT
   JE JP KR LI LT LU LV MF MH MP MQ MX MY NC NL NO NZ PF PL PM PN PR PT PW RE RO RU SE SG SH SJ SK
   SM TC TR TW UA US VI WF YT ZA`.split(/\s+/),
);

/** Merges changes into an address, if there is one. The result must be complete for `country`. */
export function changeAddress(
  present: Address | null,
  changes: AddressChanges,
  country: string,
): Address {
  const merged = (field: keyof Address): string | null =>
    patched(present?.[field] ?? null, changes[field], (text) => text);
  return parseFields({
    street: () => parseName(merged('street')),
    street2: () => optional(merged('street2'), parseName),
    city: () => parseName(merged('city')),
    postalCode: () =>
      NEEDS_POSTAL_CODE.has(country)
        ? parseName(merged('postalCode'))
        : optional(merged('postalCode'), parseName),
    region: () => optional(merged('region'), parseName),
  });
}
