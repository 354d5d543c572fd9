import { Anchor, Badge, Button, Code, Select, Stack } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { modals } from '@mantine/modals';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { DataTable } from '../../ui/data-table';
import { FilterBar } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { oneOf, useFilters } from '../../ui/use-filters';

type Delivery = Schemas['WebhookDeliveryResponse'];

const STATUSES = ['pending', 'delivered', 'failed'] as const;
const COLORS = { pending: 'yellow', delivered: 'teal', failed: 'red' };
const WAITING = 'Waits until the webhook is turned on';
const REFRESH_MS = 3_000;

export function DeliveryLog({
  webhook: { id, url, enabled },
}: {
  webhook: Schemas['WebhookResponse'];
}): ReactNode {
  const [filters, setFilters] = useFilters('status');
  const status = oneOf(STATUSES, filters.status);
  const paged = usePaged(['deliveries', id, status], (page) =>
    api.GET('/api/v1/webhooks/{id}/deliveries', {
      params: { path: { id }, query: { ...page, status } },
    }),
  );
  useInterval(
    () => {
      if (paged.rows?.some((row) => row.status === 'pending')) void paged.query.refetch();
    },
    REFRESH_MS,
    { autoInvoke: true },
  );
  const test = useAction(
    () => api.POST('/api/v1/webhooks/{id}/test', { params: { path: { id } } }),
    { done: 'Test message queued' },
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
        <Button
          variant="default"
          disabled={!enabled}
          loading={test.isPending}
          onClick={() => test.mutate()}
        >
          Send a test
        </Button>
      }
    >
      <FilterBar>
        <Select
          aria-label="Status"
          placeholder="Any status"
          clearable
          data={STATUSES.map((value) => ({ value, label: inWords(value) }))}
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
                  {row.type}
                </Anchor>
              </TwoLines>
            ),
          },
          {
            header: 'Status',
            cell: (row) => <Badge color={COLORS[row.status]}>{inWords(row.status)}</Badge>,
          },
          {
            header: 'Last answer',
            from: 'sm',
            cell: ({ attempts, next_attempt_at: next }) => (
              <TwoLines below={next && (enabled ? `Next try ${formatInstant(next)}` : WAITING)}>
                {answerTo(attempts.at(-1))}
              </TwoLines>
            ),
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

function answerTo(attempt: Delivery['attempts'][number] | undefined): string {
  if (!attempt) return 'Not tried yet';
  return attempt.status_code === null
    ? (attempt.error ?? 'No answer')
    : `HTTP ${attempt.status_code}`;
}

function showDelivery({ type, body, attempts }: Delivery): void {
  modals.open({
    title: type,
    size: 'lg',
    children: (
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
      </Stack>
    ),
  });
}
