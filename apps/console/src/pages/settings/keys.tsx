import { Button, TextInput } from '@mantine/core';
import { IconKey } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatInstant } from '../../format/dates';
import { Form, required, useApiForm } from '../../ui/api-form';
import { confirm } from '../../ui/confirm';
import { closeDialog, openDialog, showSecret } from '../../ui/dialog';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import {
  AccessCell,
  AccessFields,
  advertiserPicked,
  GrantedAccess,
  toAccess,
  toAccessValues,
} from './access-fields';
import { useTries } from './use-tries';

type Key = Schemas['ApiKeyResponse'];

function revokeKey(id: string): Promise<unknown> {
  return api.DELETE('/api/v1/api-keys/{id}', { params: { path: { id } } });
}

export function Keys(): ReactNode {
  const paged = usePaged(['keys'], (query) => api.GET('/api/v1/api-keys', { params: { query } }));
  const advertisers = useAdvertisers(paged.rows);
  const revoke = useAction(revokeKey, { done: 'Key revoked' });
  const askToRevoke = ({ id, name }: Key): void =>
    confirm({
      title: `Revoke ${name}?`,
      text: 'Whatever uses this key stops working within seconds. This cannot be undone.',
      action: 'Revoke key',
      onConfirm: () => revoke.mutate(id),
    });
  return (
    <PagedPanel
      title="API keys"
      description="For your ad server and other programs."
      actions={<Button onClick={() => openDialog('New API key', <KeyForm />)}>New key</Button>}
      paged={paged}
      columns={[
        {
          header: 'Key',
          cell: (row) => <TwoLines below={`Ends in ${row.hint}`}>{row.name}</TwoLines>,
        },
        {
          header: 'Access',
          cell: (row) => <AccessCell access={row} advertisers={advertisers} />,
        },
        { header: 'Created', from: 'sm', cell: (row) => formatInstant(row.created_at) },
        {
          header: 'Actions',
          hideHeader: true,
          numeric: true,
          cell: (row) => (
            <Button
              variant="default"
              size="compact-xs"
              aria-label={`Revoke ${row.name}`}
              onClick={() => askToRevoke(row)}
            >
              Revoke
            </Button>
          ),
        },
      ]}
      empty={
        <Empty title="No keys" icon={IconKey}>
          Your ad server needs one with the role Ingest.
        </Empty>
      }
    />
  );
}

function KeyForm(): ReactNode {
  const tries = useTries(
    'The key may have been made, though nobody saw it. Create it again to replace it, or else revoke it in the list.',
  );
  const form = useApiForm({
    initialValues: { name: '', ...toAccessValues(undefined, 'ingest') },
    validate: { name: required, advertiser_id: advertiserPicked },
    submit: async (values) => {
      const revoked = await tries.withEarlier(revokeKey);
      const created = await tries.send((id) => {
        const body = { id, name: values.name, ...toAccess(values) };
        return bodyOf(api.POST('/api/v1/api-keys', { body }));
      });
      return { created, isReplacement: revoked.length > 0 };
    },
    onDone: ({ created, isReplacement }) =>
      showSecret(
        'Copy the key now',
        <>
          <GrantedAccess access={created} /> The key is shown this once. Send it as a Bearer token.
          {isReplacement && ' Your earlier try made a key that nobody saw, so it has been revoked.'}
        </>,
        created.key,
      ),
  });
  return (
    <Form form={form} submitLabel="Create key" onCancel={closeDialog}>
      <TextInput
        label="Name"
        description="What will use it."
        data-autofocus
        {...form.getInputProps('name')}
      />
      <AccessFields values={form.values} inputProps={form.getInputProps} isKey />
    </Form>
  );
}
