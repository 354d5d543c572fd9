import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useAdvertiser } from '../api/use-advertisers';

/** Heads a dialog that moves money, which hides the page that would say whose it is. */
export function AdvertiserLine({ id }: { id: string }): ReactNode {
  const advertiser = useAdvertiser(id);
  return (
    <Text size="sm" className="wraps" aria-busy={!advertiser}>
      For <strong>{advertiser?.name ?? '…'}</strong>
    </Text>
  );
}
