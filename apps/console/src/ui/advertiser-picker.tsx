import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../api/api-error';
import { useApi } from '../api/client';
import { useAdvertiser } from '../api/use-advertisers';

/** Its value is an advertiser's id. It searches on the server, so any number of them will do. */
export function AdvertiserPicker({ value, ...props }: Omit<SelectProps, 'data'>): ReactNode {
  const chosen = useAdvertiser(value);
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === chosen?.name ? '' : typed.trim(), 200);
  const { data, error, isFetching } = useApi(
    'get',
    '/api/v1/advertisers',
    { params: { query: { search: search || undefined, limit: 20 } } },
    { placeholderData: keepPreviousData },
  );
  const found = data?.data ?? [];
  const listed = !chosen || found.some(({ id }) => id === chosen.id) ? found : [...found, chosen];
  const nothing = isFetching ? 'Searching…' : 'No advertiser has that name';
  return (
    <Select
      searchable
      value={value === '' ? null : (value ?? null)}
      data={listed.map(({ id, name }) => ({ value: id, label: name }))}
      onSearchChange={setTyped}
      nothingFoundMessage={error ? messageOf(error) : nothing}
      {...props}
    />
  );
}
