import { SimpleGrid, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { getAlpha2Codes } from 'i18n-iso-countries';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { countryName, currencyName } from '../format/names';
import { orNull } from './api-form';
import { SearchSelect, type SearchSelectProps } from './search-select';

const COUNTRIES = Object.keys(getAlpha2Codes())
  .map((code) => ({ value: code, label: countryName(code) }))
  .sort((a, b) => a.label.localeCompare(b.label));
const CURRENCIES = Intl.supportedValuesOf('currency').map((code) => ({
  value: code,
  label: `${code} · ${currencyName(code)}`,
}));

export function CountrySelect(props: SearchSelectProps): ReactNode {
  return <SearchSelect label="Country" data={COUNTRIES} {...props} />;
}

export function CurrencySelect(props: SearchSelectProps): ReactNode {
  return <SearchSelect label="Currency" data={CURRENCIES} {...props} />;
}

export function TimeZoneSelect({ value, ...props }: SearchSelectProps): ReactNode {
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), value ?? 'UTC']);
  return (
    <SearchSelect
      label="Time zone"
      data={[...zones].map((zone) => ({ value: zone, label: zone }))}
      value={value}
      {...props}
    />
  );
}

type Address = Schemas['AddressResponse'];
export type TypedAddress = Record<keyof Address, string>;

export function toTypedAddress(address: Address | null | undefined): TypedAddress {
  const { street = '', street2, city = '', postal_code, region } = address ?? {};
  return {
    street,
    street2: street2 ?? '',
    city,
    postal_code: postal_code ?? '',
    region: region ?? '',
  };
}

export function toAddress({ street2, postal_code, region, ...typed }: TypedAddress): Address {
  return {
    ...typed,
    street2: orNull(street2),
    postal_code: orNull(postal_code),
    region: orNull(region),
  };
}

/** For a form whose values have an `address`. */
export function AddressFields({
  inputProps,
}: {
  inputProps: UseFormReturnType<{ address: TypedAddress }>['getInputProps'];
}): ReactNode {
  return (
    <>
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Street" {...inputProps('address.street')} />
        <TextInput label="Second line" placeholder="Optional" {...inputProps('address.street2')} />
      </SimpleGrid>
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput label="Postal code" {...inputProps('address.postal_code')} />
        <TextInput label="City" {...inputProps('address.city')} />
        <TextInput label="Region" placeholder="Optional" {...inputProps('address.region')} />
      </SimpleGrid>
    </>
  );
}
