import { Anchor, Badge, Button, Stack } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, useApi, type Schemas } from '../../api/client';
import { notifyDone, useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { confirm } from '../../ui/confirm';
import { DataTable } from '../../ui/data-table';
import { openDialog } from '../../ui/dialog';
import { Panel } from '../../ui/page';
import { RowMenu } from '../../ui/row-menu';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';
import { DeliveryLog } from './delivery-log';
import { ALL_EVENTS, eventName } from './webhook-events';
import { EditWebhookForm, NewWebhookForm } from './webhook-forms';

type Webhook = Schemas['WebhookResponse'];

const PATH = '/api/v1/webhooks/{id}';
const REFRESH_MS = 3_000;
const DISABLED_REASONS: Record<NonNullable<Webhook['disabled_reason']>, string> = {
  gone: 'The receiver answered 410 Gone',
};

export function Webhooks(): ReactNode {
  const [filters, setFilters] = useFilters('webhook', 'status');
  const showLogOf = (id: string): void => setFilters({ webhook: id, status: null });
  // An installation has at most 20, so one page holds them all.
  // A receiver's answer can disable or pause one while the page is open.
  const query = useApi('get', '/api/v1/webhooks', {}, { refetchInterval: REFRESH_MS });
  const logged = query.data?.data.find(({ id }) => id === filters.webhook) ?? query.data?.data[0];
  const toggle = useAction(
    ({ id, enabled }: Webhook) =>
      api.PATCH(PATH, { params: { path: { id } }, body: { enabled: !enabled } }),
    { done: 'Webhook saved' },
  );
  const test = useAction(async ({ id, url }: Webhook) => {
    await api.POST('/api/v1/webhooks/{id}/test', { params: { path: { id } } });
    notifyDone(<span className="wraps">Test message queued for {url}</span>);
    showLogOf(id);
  });
  const remove = useAction(({ id }: Webhook) => api.DELETE(PATH, { params: { path: { id } } }), {
    done: 'Webhook deleted',
  });
  const askToRemove = (webhook: Webhook): void =>
    confirm({
      title: 'Delete this webhook?',
      text: `Nothing more is sent to ${new URL(webhook.url).host}. Its secret, its log and any messages that are still waiting go with it. This cannot be undone.`,
      action: 'Delete webhook',
      onConfirm: () => remove.mutate(webhook),
    });
  return (
    <Stack gap="lg">
      <Panel
        title="Webhooks"
        description="Signed messages to your own systems."
        actions={
          <Button
            onClick={() => openDialog('New webhook', <NewWebhookForm onCreated={showLogOf} />)}
          >
            New webhook
          </Button>
        }
      >
        <Loaded query={query}>
          {({ data }) => (
            <DataTable
              label="Webhooks"
              rows={data}
              columns={[
                {
                  header: 'Address',
                  cell: (row) => (
                    <TwoLines below={row.description}>
                      <Anchor
                        component={Link}
                        to={`?webhook=${row.id}`}
                        preventScrollReset
                        inherit
                        fw={500}
                      >
                        {row.url}
                      </Anchor>
                    </TwoLines>
                  ),
                },
                {
                  header: 'Events',
                  from: 'sm',
                  cell: ({ events }) =>
                    events.length === ALL_EVENTS.length ? 'All' : events.map(eventName).join(', '),
                },
                {
                  header: 'Status',
                  cell: (row) => <Status webhook={row} />,
                },
                {
                  header: 'Actions',
                  hideHeader: true,
                  width: 48,
                  cell: (row) => (
                    <RowMenu
                      name={row.url}
                      actions={[
                        {
                          label: 'Edit',
                          run: () => openDialog('Edit webhook', <EditWebhookForm webhook={row} />),
                        },
                        {
                          label: row.enabled ? 'Turn off' : 'Turn on',
                          run: () => toggle.mutate(row),
                        },
                        row.enabled && { label: 'Send a test', run: () => test.mutate(row) },
                        { label: 'Delete', danger: true, run: () => askToRemove(row) },
                      ]}
                    />
                  ),
                },
              ]}
              empty={
                <Empty title="No webhooks" icon={IconWebhook}>
                  Hear when a budget or funds run low, a payment arrives or an invoice is overdue.
                </Empty>
              }
            />
          )}
        </Loaded>
      </Panel>
      {logged && (
        <DeliveryLog
          key={logged.id}
          webhook={logged}
          isTesting={test.isPending}
          onTest={() => test.mutate(logged)}
        />
      )}
    </Stack>
  );
}

function Status({ webhook }: { webhook: Webhook }): ReactNode {
  const { enabled, disabled_reason: reason, paused_until: pausedUntil } = webhook;
  if (!enabled)
    return (
      <TwoLines below={reason && DISABLED_REASONS[reason]}>
        <Badge color={reason ? 'red' : 'gray'}>Off</Badge>
      </TwoLines>
    );
  if (!pausedUntil) return <Badge color="teal">On</Badge>;
  return (
    <TwoLines below={`The receiver asked to wait until ${formatInstant(pausedUntil)}`}>
      <Badge color="yellow">Paused</Badge>
    </TwoLines>
  );
}
