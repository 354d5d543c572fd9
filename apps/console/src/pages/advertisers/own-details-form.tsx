import { Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Form, orNull, required, useEditForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { AddressFields, toAddress, toTypedAddress } from '../../ui/place-fields';
import type { Account } from './account';
import { editing } from './edit-account';

/** What an advertiser may change itself. A detail that it has cannot be left blank. */
export function OwnDetailsForm({ account }: { account: Account }): ReactNode {
  const keep = (present: string | null | undefined) => (typed: string) =>
    present ? required(typed) : null;
  const form = useEditForm({
    ...editing(account),
    toValues: ({ address, billing_email: email }) => ({
      address: toTypedAddress(address),
      billing_email: email ?? '',
    }),
    toBody: ({ address, billing_email: email }) => ({
      address: Object.values(address).some(orNull) ? toAddress(address) : undefined,
      billing_email: orNull(email) ?? undefined,
    }),
    validate: {
      address: {
        street: keep(account.address?.street),
        city: keep(account.address?.city),
        postal_code: keep(account.address?.postal_code),
      },
      billing_email: keep(account.billing_email),
    },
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
