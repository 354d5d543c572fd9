import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf, ifMatch } from '../../api/client';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { randomCode } from '../../ui/money-form';
import { CountrySelect, CurrencySelect, TimeZoneSelect } from '../../ui/place-fields';
import { pathOf, type AdvertiserProps } from './account';

const CONFLICTS = { external_id_taken: 'external_id' };
const EXTERNAL_ID = {
  label: 'External id',
  placeholder: 'Optional',
  description: 'Its id in your own systems.',
};

export function NewAdvertiserForm(): ReactNode {
  const navigate = useNavigate();
  const [key] = useState(() => randomCode(16));
  const form = useApiForm({
    initialValues: {
      name: '',
      country: '',
      currency: '',
      time_zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      external_id: '',
    },
    validate: { name: required, country: required, currency: required },
    conflicts: CONFLICTS,
    submit: (values) =>
      bodyOf(
        api.POST('/api/v1/advertisers', {
          headers: { 'Idempotency-Key': key },
          body: { ...values, external_id: orNull(values.external_id) },
        }),
      ),
    done: 'Advertiser created',
    onDone: ({ id }) => {
      closeDialog();
      return navigate(`/advertisers/${id}`);
    },
  });
  return (
    <Form form={form} submitLabel="Create advertiser" onCancel={closeDialog}>
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <CountrySelect {...form.getInputProps('country')} />
      <CurrencySelect
        description="It cannot be changed later."
        {...form.getInputProps('currency')}
      />
      <TimeZoneSelect
        description="Where its days and months begin. It cannot be changed later."
        {...form.getInputProps('time_zone')}
      />
      <TextInput {...EXTERNAL_ID} {...form.getInputProps('external_id')} />
    </Form>
  );
}

export function EditAdvertiserForm({ advertiser }: AdvertiserProps): ReactNode {
  const { name, country, external_id: externalId } = advertiser;
  const form = useApiForm({
    initialValues: { name, country, external_id: externalId ?? '' },
    validate: { name: required },
    conflicts: CONFLICTS,
    submit: (values) =>
      api.PATCH('/api/v1/advertisers/{advertiser_id}', {
        params: pathOf(advertiser),
        headers: ifMatch(advertiser),
        body: { ...values, external_id: orNull(values.external_id) },
      }),
    done: 'Advertiser saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />
      <CountrySelect {...form.getInputProps('country')} />
      <TextInput {...EXTERNAL_ID} {...form.getInputProps('external_id')} />
    </Form>
  );
}
