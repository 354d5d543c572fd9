import { Select, type SelectProps } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { keepPreviousData } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { messageOf } from '../../api/api-error';
import { useApi } from '../../api/client';

export function CampaignPicker({
  advertiserId,
  value,
  ...props
}: Omit<SelectProps, 'data'> & { advertiserId: string }): ReactNode {
  const chosen = useApi(
    'get',
    '/api/v1/campaigns/{id}',
    { params: { path: { id: value ?? '' } } },
    { enabled: !!value },
  ).data;
  const [typed, setTyped] = useState('');
  const [search] = useDebouncedValue(typed === chosen?.name ? '' : typed.trim(), 200);
  const { data, error } = useApi(
    'get',
    '/api/v1/campaigns',
    { params: { query: { advertiser_id: advertiserId, search: search || undefined, limit: 20 } } },
    { placeholderData: keepPreviousData },
  );
  const found = data?.data ?? [];
  const listed = !chosen || found.some(({ id }) => id === chosen.id) ? found : [...found, chosen];
  return (
    <Select
      label="Campaign"
      searchable
      value={value === '' ? null : (value ?? null)}
      data={listed.map(({ id, name }) => ({ value: id, label: name }))}
      onSearchChange={setTyped}
      nothingFoundMessage={error ? messageOf(error) : 'No campaign has that name'}
      {...props}
    />
  );
}
