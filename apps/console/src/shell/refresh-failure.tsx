import { Alert, Button, Group } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import { notifyManager, type Query } from '@tanstack/react-query';
import { useSyncExternalStore, type ReactNode } from 'react';
import { messageOf, statusOf } from '../api/api-error';
import { queryClient, refreshAll } from '../api/query-client';
import { formatInstant } from '../format/dates';

const cache = queryClient.getQueryCache();

const subscribe = (onChange: () => void): (() => void) =>
  cache.subscribe(notifyManager.batchCalls(onChange));

/** A first read that is refused has had its answer, which the page shows in its own way. */
function hasFailed({ state: { data, error } }: Query): boolean {
  if (!error || statusOf(error) === 401) return false;
  return data !== undefined || (statusOf(error) ?? 0) >= 500;
}

function describeFailure(): string | null {
  const failed = cache.findAll({ type: 'active', predicate: hasFailed }).map(({ state }) => state);
  if (!failed[0]) return null;
  const readAt = failed.flatMap(({ data, dataUpdatedAt: at }) => (data === undefined ? [] : at));
  const what =
    readAt.length > 0
      ? `This page could not be refreshed, and shows figures from ${formatInstant(new Date(Math.min(...readAt)).toISOString())}.`
      : 'Part of this page is missing.';
  return `${what} ${messageOf(failed[0].error)}`;
}

/** Watches every read on the screen, so that no page has to report its own. */
export function RefreshFailure(): ReactNode {
  const failure = useSyncExternalStore(subscribe, describeFailure);
  if (!failure) return null;
  return (
    <div className="refresh-failure">
      <Alert color="yellow" icon={<IconAlertTriangle />} role="status">
        <Group justify="space-between" gap="xs">
          {failure}
          <Button variant="default" size="xs" onClick={() => void refreshAll()}>
            Refresh
          </Button>
        </Group>
      </Alert>
    </div>
  );
}
