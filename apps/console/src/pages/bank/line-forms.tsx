import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf } from '../../api/client';
import { notifyDone, notifyUnchanged } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { LINE_PATH, LineFacts, type Line } from './line';
import { Parts } from './line-parts';

export function IgnoreForm({ line }: { line: Line }): ReactNode {
  const params = { path: { id: line.id } };
  const form = useApiForm({
    initialValues: { reason: '' },
    submit: ({ reason }) =>
      api.POST(`${LINE_PATH}/ignore`, { params, body: { reason: orNull(reason) } }),
    done: 'Line ignored',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Ignore" onCancel={closeDialog}>
      <LineFacts line={line} />
      <Text size="sm">Nothing is booked. You can reopen it later.</Text>
      <TextInput
        label="Reason"
        placeholder="Optional"
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}

export function ReopenForm({ line }: { line: Line }): ReactNode {
  const params = { path: { id: line.id } };
  const form = useApiForm({
    initialValues: { reason: '' },
    validate: { reason: required },
    submit: async (body) => {
      const { status, note } = await bodyOf(api.POST(`${LINE_PATH}/reopen`, { params, body }));
      if (status === 'unmatched') notifyDone('Line reopened');
      else if (status === 'reopening')
        notifyUnchanged('Its payments are not voided yet. That goes on in the background.');
      else notifyUnchanged(`The line stays booked. ${note ?? ''}`);
    },
    onDone: closeDialog,
  });
  const advertisers = useAdvertisers(line.parts);
  const has = (kind: string): boolean => line.parts.some((part) => part.kind === kind);
  return (
    <Form form={form} submitLabel="Reopen" onCancel={closeDialog} danger={has('new')}>
      <LineFacts line={line} />
      <Parts line={line} advertisers={advertisers} />
      <Text size="sm">
        It goes back to the unmatched lines.
        {has('new') && ' The payments that it made are voided, and the advertiser sees the reason.'}
        {has('recorded') && ' A payment that was typed in stays.'}
        {has('void') && ' The payment that it voided stays voided, until you book it anew.'}
      </Text>
      <TextInput label="Reason" data-autofocus {...form.getInputProps('reason')} />
    </Form>
  );
}
