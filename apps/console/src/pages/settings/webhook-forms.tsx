import { Checkbox, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { Form, orNull, required, useApiForm, useEditForm, type ApiForm } from '../../ui/api-form';
import { closeDialog, showSecret } from '../../ui/dialog';
import { useTries } from './use-tries';
import { ALL_EVENTS, eventName } from './webhook-events';

type Webhook = Schemas['WebhookResponse'];
type WebhookValues = { url: string; description: string; events: Webhook['events'] };

const PATH = '/api/v1/webhooks/{id}';
const validate = {
  url: required,
  events: (events: Webhook['events']) => (events.length > 0 ? null : 'Pick at least one.'),
};

function toValues(webhook?: Webhook): WebhookValues {
  const { url = '', description, events = ALL_EVENTS } = webhook ?? {};
  return { url, description: description ?? '', events };
}

function toBody({
  url,
  description,
  events,
}: WebhookValues): Omit<Schemas['CreateWebhookRequest'], 'id'> {
  return { url: url.trim(), description: orNull(description), events };
}

export function NewWebhookForm({ onCreated }: { onCreated: (id: string) => void }): ReactNode {
  const tries = useTries(
    'The webhook may have been made, though nobody saw its secret. Create it again to replace it, or else delete it in the list.',
  );
  const form = useApiForm({
    initialValues: toValues(),
    validate,
    submit: async (values) => {
      const deleted = await tries.withEarlier((id) =>
        api.DELETE(PATH, { params: { path: { id } } }),
      );
      const created = await tries.send((id) =>
        bodyOf(api.POST('/api/v1/webhooks', { body: { id, ...toBody(values) } })),
      );
      return { created, isReplacement: deleted.length > 0 };
    },
    onDone: ({ created, isReplacement }) => {
      onCreated(created.id);
      showSecret(
        'Copy the secret now',
        <>
          It is shown this once. Give it to a Standard Webhooks library to check each message’s
          signature.
          {isReplacement &&
            ' Your earlier try made a webhook whose secret nobody saw, so this one replaces it.'}
        </>,
        created.secret,
      );
    },
  });
  return (
    <Form form={form} submitLabel="Create webhook" onCancel={closeDialog}>
      <WebhookFields form={form} />
    </Form>
  );
}

export function EditWebhookForm({ webhook }: { webhook: Webhook }): ReactNode {
  const path = { id: webhook.id };
  const form = useEditForm({
    record: webhook,
    read: () => bodyOf(api.GET(PATH, { params: { path } })),
    toValues,
    toBody,
    save: (body, header) => bodyOf(api.PATCH(PATH, { params: { path, header }, body })),
    validate,
    done: 'Webhook saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <WebhookFields form={form} />
    </Form>
  );
}

function WebhookFields({ form }: { form: ApiForm<WebhookValues> }): ReactNode {
  return (
    <>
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
            <Checkbox key={event} value={event} label={eventName(event)} />
          ))}
        </SimpleGrid>
      </Checkbox.Group>
    </>
  );
}
