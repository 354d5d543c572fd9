import { Anchor, Badge, Button, Checkbox, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { IconWebhook } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf, useApi, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { formatInstant } from '../../format/dates';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { confirm } from '../../ui/confirm';
import { DataTable } from '../../ui/data-table';
import { closeDialog, openDialog, showSecret } from '../../ui/dialog';
import { Panel } from '../../ui/page';
import { RowMenu } from '../../ui/row-menu';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';
import { DeliveryLog } from './delivery-log';

type Webhook = Schemas['WebhookResponse'];

const PATH = '/api/v1/webhooks/{id}';
const REFRESH_MS = 3_000;
const EVENTS: Record<Webhook['events'][number], string> = {
  'campaign.budget_low': 'Budget at 80%',
  'campaign.budget_spent': 'Budget spent',
  'funds.low': 'Funds low',
  'funds.spent': 'Funds spent',
  'payment.received': 'Payment received',
  'invoice.issued': 'Invoice issued',
  'invoice.overdue': 'Invoice overdue',
  'credit_note.issued': 'Credit note issued',
};
const DISABLED_REASONS: Record<NonNullable<Webhook['disabled_reason']>, string> = {
  gone: 'The receiver answered 410 Gone',
};
const ALL_EVENTS = Object.keys(EVENTS) as Webhook['events'];

export function Webhooks(): ReactNode {
  const [filters] = useFilters('webhook');
  // An installation has at most 20, so one page holds them all.
  // A receiver's answer can disable or pause one while the page is open.
  const query = useApi('get', '/api/v1/webhooks', {}, { refetchInterval: REFRESH_MS });
  const logged = query.data?.data.find(({ id }) => id === filters.webhook) ?? query.data?.data[0];
  const toggle = useAction(
    ({ id, enabled }: Webhook) =>
      api.PATCH(PATH, { params: { path: { id } }, body: { enabled: !enabled } }),
    { done: 'Webhook saved' },
  );
  const remove = useAction(({ id }: Webhook) => api.DELETE(PATH, { params: { path: { id } } }), {
    done: 'Webhook deleted',
  });
  const askToRemove = (webhook: Webhook): void =>
    confirm({
      title: 'Delete this webhook?',
      text: 'Its secret, its log and any messages that are still waiting go with it. This cannot be undone.',
      action: 'Delete webhook',
      onConfirm: () => remove.mutate(webhook),
    });
  return (
    <Stack gap="lg">
      <Panel
        title="Webhooks"
        description="Signed messages to your own systems."
        actions={
          <Button onClick={() => openDialog('New webhook', <WebhookForm />)}>New webhook</Button>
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
                    events.length === ALL_EVENTS.length
                      ? 'All'
                      : events.map((event) => EVENTS[event]).join(', '),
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
                          run: () => openDialog('Edit webhook', <WebhookForm webhook={row} />),
                        },
                        {
                          label: row.enabled ? 'Turn off' : 'Turn on',
                          run: () => toggle.mutate(row),
                        },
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
      {logged && <DeliveryLog key={logged.id} webhook={logged} />}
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

function WebhookForm({ webhook }: { webhook?: Webhook }): ReactNode {
  const form = useApiForm({
    initialValues: {
      url: webhook?.url ?? '',
      description: webhook?.description ?? '',
      events: webhook?.events ?? ALL_EVENTS,
    },
    validate: {
      url: required,
      events: (events) => (events.length > 0 ? null : 'Pick at least one.'),
    },
    submit: async ({ url, description, events }) => {
      const body = { url: url.trim(), description: orNull(description), events };
      if (!webhook) return (await bodyOf(api.POST('/api/v1/webhooks', { body }))).secret;
      await api.PATCH(PATH, { params: { path: { id: webhook.id } }, body });
      return null;
    },
    done: webhook && 'Webhook saved',
    onDone: (secret) =>
      secret
        ? showSecret(
            'Copy the secret now',
            'It is shown this once. Give it to a Standard Webhooks library to check each message’s signature.',
            secret,
          )
        : closeDialog(),
  });
  return (
    <Form form={form} submitLabel={webhook ? 'Save' : 'Create webhook'} onCancel={closeDialog}>
      <TextInput
        label="Address"
        type="url"
        placeholder="https://example.com/adtill"
        data-autofocus
        {...form.getInputProps('url')}
      />
      <TextInput
        label="Description"
        placeholder="Optional"
        {...form.getInputProps('description')}
      />
      <Checkbox.Group label="Events" {...form.getInputProps('events')}>
        <SimpleGrid cols={2} spacing="xs" my="xs">
          {ALL_EVENTS.map((event) => (
            <Checkbox key={event} value={event} label={EVENTS[event]} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </Form>
  );
}
