import { Alert } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSeller } from '../../api/use-seller';
import type { Account, AdvertiserProps } from './account';

export function MissingDetails({
  advertiser,
  missing,
}: AdvertiserProps & { missing: Account['missing_details'] }): ReactNode {
  const seller = useSeller().data;
  const isAbroad = !!seller && seller.country !== advertiser.country;
  const words: Record<(typeof missing)[number], string> = {
    tax_treatment: isAbroad ? 'a tax treatment (or a valid VAT id)' : 'a tax treatment',
    tax_id: 'another country’s VAT id',
    address: 'an address',
    exchange_rate: 'an exchange rate',
  };
  return (
    <Alert color="yellow" mb="md">
      No invoice can be issued without{' '}
      {new Intl.ListFormat('en-GB').format(missing.map((detail) => words[detail]))}.
    </Alert>
  );
}
