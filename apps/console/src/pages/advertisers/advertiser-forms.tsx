import { TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { api, bodyOf } from '../../api/client';
import { Form, orNull, required, useApiForm, useEditForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { CountrySelect, CurrencySelect, TimeZoneSelect } from '../../ui/place-fields';
import { pathOf, type AdvertiserProps } from './account';

const PATH = '/api/v1/advertisers/{advertiser_id}';
const CONFLICTS = { external_id_taken: 'external_id' };
const EXTERNAL_ID = {
  label: 'External id',
  placeholder: 'Optional',
  description: 'Its id in your own systems.',
};

export function NewAdvertiserForm(): ReactNode {
  const navigate = useNavigate();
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
    submit: (values, { header }) =>
      bodyOf(
        api.POST('/api/v1/advertisers', {
          params: { header },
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
  const params = pathOf(advertiser);
  const form = useEditForm({
    record: advertiser,
    read: () => bodyOf(api.GET(PATH, { params })),
    toValues: ({ name, country, external_id: id }) => ({ name, country, external_id: id ?? '' }),
    toBody: (values) => ({ ...values, external_id: orNull(values.external_id) }),
    save: (body, header) => bodyOf(api.PATCH(PATH, { params: { ...params, header }, body })),
    validate: { name: required },
    conflicts: CONFLICTS,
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
