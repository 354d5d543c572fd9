import { Alert, Button, Group, Stack, Text, Textarea } from '@mantine/core';
import { IconBan } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/client';
import { useAction } from '../api/use-action';
import { formatInstant } from '../format/dates';
import { inWords } from '../format/names';
import { useMay } from '../session/session';
import { Form, required, useApiForm } from './api-form';
import { confirm } from './confirm';
import { closeDialog } from './dialog';

interface SuspendFormProps {
  noun: 'campaign' | 'advertiser';
  suspend: (body: Schemas['SuspendRequest']) => Promise<unknown>;
  done: string;
  /** What it will stop. */
  children: string;
}

export function SuspendForm({ noun, suspend, done, children }: SuspendFormProps): ReactNode {
  const form = useApiForm({
    initialValues: { reason: '' },
    validate: { reason: required },
    submit: suspend,
    done,
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel={`Suspend ${noun}`} onCancel={closeDialog} danger>
      <Text size="sm">
        {children} The advertiser cannot undo this. Ads that were already served are still billed.
      </Text>
      <Textarea
        label="Reason"
        description="The advertiser will read this."
        rows={3}
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </Form>
  );
}

interface UnsuspendButtonProps {
  noun: 'campaign' | 'advertiser';
  name: string;
  unsuspend: () => Promise<unknown>;
  /** What will run again. */
  children: string;
}

export function UnsuspendButton({
  noun,
  name,
  unsuspend,
  children,
}: UnsuspendButtonProps): ReactNode {
  const { mutate, isPending } = useAction(unsuspend, { done: `${inWords(noun)} unsuspended.` });
  const ask = (): void =>
    confirm({
      title: `Unsuspend ${name}?`,
      text: children,
      action: 'Unsuspend',
      onConfirm: () => mutate(),
    });
  return (
    useMay().suspend && (
      <Button size="xs" loading={isPending} onClick={ask}>
        Unsuspend {noun}
      </Button>
    )
  );
}

interface SuspensionNoticeProps {
  title: string;
  suspension: Schemas['SuspensionResponse'];
  zone: string | undefined;
  action: ReactNode;
  /** What the suspension means for the reader. */
  children: string;
}

export function SuspensionNotice({
  title,
  suspension,
  zone,
  action,
  children,
}: SuspensionNoticeProps): ReactNode {
  return (
    <Alert role="status" color="red" title={title} icon={<IconBan />}>
      <Group justify="space-between" gap="xs">
        <Stack gap={4} flex="1 1 16rem">
          <Text size="sm" fw={500} className="wraps">
            {suspension.reason}
          </Text>
          <Text size="sm">
            Since {formatInstant(suspension.since, zone)}. {children}
          </Text>
        </Stack>
        {action}
      </Group>
    </Alert>
  );
}
