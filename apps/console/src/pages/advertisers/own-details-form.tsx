import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, ifMatch } from '../../api/client';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { AddressFields, toAddress, toTypedAddress } from '../../ui/place-fields';
import { pathOf, type Account } from './account';

/** What an advertiser may change itself. A detail that it has cannot be left blank. */
export function OwnDetailsForm({ account }: { account: Account }): ReactNode {
  const keep = (present: string | null | undefined) => (typed: string) =>
    present ? required(typed) : null;
  const form = useApiForm({
    initialValues: {
      address: toTypedAddress(account.address),
      billing_email: account.billing_email ?? '',
    },
    validate: {
      address: {
        street: keep(account.address?.street),
        city: keep(account.address?.city),
        postal_code: keep(account.address?.postal_code),
      },
      billing_email: keep(account.billing_email),
    },
    submit: ({ address, billing_email }) =>
      api.PATCH('/api/v1/advertisers/{advertiser_id}/account', {
        params: pathOf({ id: account.advertiser_id }),
        headers: ifMatch(account),
        body: {
          address: Object.values(address).some(orNull) ? toAddress(address) : undefined,
          billing_email: orNull(billing_email) ?? undefined,
        },
      }),
    done: 'Billing details saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <AddressFields inputProps={form.getInputProps} />
      <TextInput label="Billing email" type="email" {...form.getInputProps('billing_email')} />
      <Text size="sm" c="dimmed">
        To change your legal name, country or tax id, ask your contact.
      </Text>
    </Form>
  );
}
