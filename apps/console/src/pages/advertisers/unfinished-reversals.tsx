import { Alert, Text } from '@mantine/core';
import { useEffect, type ReactNode } from 'react';
import { useApi } from '../../api/client';
import { refreshAll } from '../../api/query-client';
import { counted } from '../../format/numbers';
import { pathOf, type AdvertiserProps } from './account';

/** No list or balance shows a reversal until it is booked, though a preview leaves out its events. */
export function UnfinishedReversals({ advertiser }: AdvertiserProps): ReactNode {
  const { data: page } = useApi('get', '/api/v1/advertisers/{advertiser_id}/reversals/unfinished', {
    params: pathOf(advertiser),
  });
  const unfinished = page?.data ?? [];
  const ids = unfinished.map(({ id }) => id).join();
  // When one leaves this list, it has been booked.
  useEffect(() => (ids ? () => void refreshAll() : undefined), [ids]);
  return unfinished.map(({ id, reference, reason, event_count: count }) => (
    <Alert
      key={id}
      role="status"
      color="blue"
      title={`${reference} is under way`}
      className="wraps"
    >
      <Text size="sm">{reason}</Text>
      <Text size="sm">
        It has taken {counted(count, 'event')} so far, and finishes by itself. Nothing comes back
        until then.
      </Text>
    </Alert>
  ));
}
