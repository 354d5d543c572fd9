import { Select, SimpleGrid, TextInput, type SelectProps } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { getAlpha2Codes } from 'i18n-iso-countries';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { countryName, currencyName } from '../format/names';
import { orNull } from './api-form';

type ChoiceProps = Omit<SelectProps, 'data'>;

const COUNTRIES = Object.keys(getAlpha2Codes())
  .map((code) => ({ value: code, label: countryName(code) }))
  .sort((a, b) => a.label.localeCompare(b.label));
const CURRENCIES = Intl.supportedValuesOf('currency').map((code) => ({
  value: code,
  label: `${code} · ${currencyName(code)}`,
}));

const SEARCHED = {
  searchable: true,
  selectFirstOptionOnChange: true,
  nothingFoundMessage: 'Nothing has that name',
};

export function CountrySelect(props: ChoiceProps): ReactNode {
  return <Select label="Country" data={COUNTRIES} {...SEARCHED} {...props} />;
}

export function CurrencySelect(props: ChoiceProps): ReactNode {
  return <Select label="Currency" data={CURRENCIES} {...SEARCHED} {...props} />;
}

export function TimeZoneSelect({ value, ...props }: ChoiceProps): ReactNode {
  const zones = new Set(['UTC', ...Intl.supportedValuesOf('timeZone'), value ?? 'UTC']);
  return <Select label="Time zone" data={[...zones]} value={value} {...SEARCHED} {...props} />;
}

type Address = Schemas['AddressResponse'];
type TypedAddress = Record<keyof Address, string>;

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
