import { Anchor, Badge, Button, Code, Select, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { inWords, optionsOf } from '../../format/names';
import { DataTable } from '../../ui/data-table';
import { openDialog } from '../../ui/dialog';
import { FilterBar } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { oneOf, useFilters } from '../../ui/use-filters';
import { eventName } from './webhook-events';

type Delivery = Schemas['WebhookDeliveryResponse'];

const STATUSES = ['pending', 'delivered', 'failed'] as const;
const COLORS = { pending: 'yellow', delivered: 'teal', failed: 'red' };

export function DeliveryLog({
  webhook: { id, url, enabled },
  isTesting,
  onTest,
}: {
  webhook: Schemas['WebhookResponse'];
  isTesting: boolean;
  onTest: () => void;
}): ReactNode {
  const [filters, setFilters] = useFilters('status');
  const status = oneOf(STATUSES, filters.status);
  const paged = usePaged(
    ['deliveries', id, status],
    (page) =>
      api.GET('/api/v1/webhooks/{id}/deliveries', {
        params: { path: { id }, query: { ...page, status } },
      }),
    { isUnderWay: (row) => enabled && row.status === 'pending' },
  );
  const replay = useAction(
    (delivery: Delivery) =>
      api.POST('/api/v1/webhooks/{id}/deliveries/{delivery_id}/replay', {
        params: { path: { id, delivery_id: delivery.id } },
      }),
    { done: 'Message queued again' },
  );
  return (
    <Panel
      title="Deliveries"
      description={<span className="wraps">To {url}</span>}
      actions={
        <Button variant="default" disabled={!enabled} loading={isTesting} onClick={onTest}>
          Send a test
        </Button>
      }
    >
      <FilterBar>
        <Select
          aria-label="Status"
          placeholder="Any status"
          clearable
          clearButtonProps={{ 'aria-label': 'Any status' }}
          data={optionsOf(STATUSES)}
          value={status ?? null}
          onChange={(chosen) => setFilters({ status: chosen })}
        />
      </FilterBar>
      <PagedTable
        label="Deliveries"
        paged={paged}
        columns={[
          {
            header: 'Message',
            width: 200,
            cell: (row) => (
              <TwoLines below={formatInstant(row.created_at)}>
                <Anchor component="button" inherit ta="left" onClick={() => showDelivery(row)}>
                  {eventName(row.type)}
                </Anchor>
              </TwoLines>
            ),
          },
          {
            header: 'Status',
            cell: (row) => (
              <TwoLines below={outlookOf(row, enabled)}>
                <Badge color={COLORS[row.status]}>{inWords(row.status)}</Badge>
              </TwoLines>
            ),
          },
          {
            header: 'Last answer',
            from: 'sm',
            cell: ({ attempts }) => answerTo(attempts.at(-1)),
          },
          { header: 'Tries', numeric: true, from: 'sm', cell: (row) => row.attempts.length },
          {
            header: 'Actions',
            hideHeader: true,
            numeric: true,
            cell: (row) =>
              row.status !== 'pending' && (
                <Button
                  variant="default"
                  size="compact-xs"
                  disabled={!enabled || replay.isPending}
                  onClick={() => replay.mutate(row)}
                >
                  Replay
                </Button>
              ),
          },
        ]}
        empty={
          <Empty title={status ? 'No delivery has that status' : 'Nothing has been sent yet'} />
        }
      />
    </Panel>
  );
}

function outlookOf({ status, next_attempt_at: next }: Delivery, isOn: boolean): string | null {
  if (status === 'failed') return 'No more tries, unless you replay it';
  if (status === 'pending' && !isOn) return 'Waits until the webhook is turned on';
  return next && `Next try ${formatInstant(next)}`;
}

function answerTo(attempt: Delivery['attempts'][number] | undefined): string {
  if (!attempt) return 'Not tried yet';
  return attempt.status_code === null
    ? (attempt.error ?? 'No answer')
    : `HTTP ${attempt.status_code}`;
}

function showDelivery({ type, body, attempts }: Delivery): void {
  openDialog(
    eventName(type),
    <Stack>
      <Code block className="wraps">
        {JSON.stringify(body, null, 2)}
      </Code>
      <DataTable
        label="Tries"
        rows={attempts}
        empty={null}
        columns={[
          { header: 'Tried', cell: (row) => formatInstant(row.at) },
          { header: 'Answer', cell: answerTo },
          { header: 'Took', numeric: true, cell: (row) => `${row.duration_ms} ms` },
        ]}
      />
    </Stack>,
    { size: 'lg', closeOnClickOutside: true },
  );
}
