import { Radio, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, ifMatch, type Schemas } from '../../api/client';
import { formatMonth } from '../../format/dates';
import { typedAmount } from '../../format/numbers';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { EndpointFields, toEndpoint, toTypedEndpoint } from '../../ui/endpoint-fields';
import { MoneyInput } from '../../ui/inputs';
import { AddressFields, toAddress, toTypedAddress } from '../../ui/place-fields';
import { monthsAgo, MonthSelect } from '../invoices/month-select';
import { pathOf, TAX_CATEGORIES, type Account } from './account';

interface TypedTax {
  /** Null leaves it to the countries of seller and buyer. */
  tax_category: Account['tax_category'] | null;
  tax_rate: string;
  tax_exemption_reason: string;
}

type TaxRequest = Pick<Schemas['ChangeAccountRequest'], keyof TypedTax>;

export function BillingForm({ account }: { account: Account }): ReactNode {
  const tax: TypedTax = {
    tax_category: account.tax_chosen ? account.tax_category : null,
    tax_rate: account.tax_chosen ? account.tax_rate : '',
    tax_exemption_reason: account.tax_exemption_reason ?? '',
  };
  const isTaxChanged = (typed: TypedTax): boolean =>
    JSON.stringify(toTax(typed)) !== JSON.stringify(toTax(tax));
  const form = useApiForm({
    initialValues: {
      legal_name: account.legal_name,
      address: toTypedAddress(account.address),
      billing_email: account.billing_email ?? '',
      buyer_reference: account.buyer_reference ?? '',
      endpoint: toTypedEndpoint(account.endpoint),
      tax_id: account.tax_id ?? '',
      ...tax,
      // A first treatment is for every month. A change of one is more often new law than a mistake.
      applies: account.tax_chosen ? 'from' : 'all',
      tax_rate_from: monthsAgo(0),
      since: account.tax_rate_from,
      credit_limit: account.credit_limit,
      payment_terms_days: String(account.payment_terms_days),
    },
    validate: {
      tax_rate: (rate, { tax_category }) => (tax_category === 'standard' ? required(rate) : null),
      tax_rate_from: (month, { applies }) => (applies === 'from' ? required(month) : null),
      credit_limit: required,
      payment_terms_days: required,
    },
    conflicts: { tax_not_covered: 'tax_rate' },
    submit: ({ address, ...values }) =>
      api.PATCH('/api/v1/advertisers/{advertiser_id}/account', {
        params: pathOf({ id: account.advertiser_id }),
        headers: ifMatch(account),
        body: {
          // Left alone, the legal name goes on following the advertiser's name.
          ...(values.legal_name !== account.legal_name && {
            legal_name: orNull(values.legal_name),
          }),
          address: Object.values(address).some(orNull) ? toAddress(address) : null,
          billing_email: orNull(values.billing_email),
          buyer_reference: orNull(values.buyer_reference),
          endpoint: toEndpoint(values.endpoint),
          tax_id: orNull(values.tax_id),
          ...(!isTaxChanged(values) &&
            values.since !== account.tax_rate_from && { tax_rate_from: values.since }),
          // Left alone, a treatment that nobody chose must not become a choice.
          ...(isTaxChanged(values) && {
            ...toTax(values),
            ...(values.applies === 'from' && { tax_rate_from: values.tax_rate_from }),
          }),
          credit_limit: typedAmount(values.credit_limit),
          payment_terms_days: Number(values.payment_terms_days),
        },
      }),
    done: 'Billing details saved',
    onDone: closeDialog,
  });
  const { tax_category: category, applies } = form.values;
  const since = account.tax_rate_from;
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <TextInput label="Legal name" data-autofocus {...form.getInputProps('legal_name')} />
      <AddressFields inputProps={form.getInputProps} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Billing email" type="email" {...form.getInputProps('billing_email')} />
        <TextInput label="Tax id" {...form.getInputProps('tax_id')} />
        <Select
          label="Tax treatment"
          placeholder="Not chosen"
          clearable
          clearButtonProps={{ 'aria-label': 'Choose no tax treatment' }}
          data={Object.entries(TAX_CATEGORIES).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('tax_category')}
        />
        <MoneyInput
          label="Tax rate"
          currency="%"
          disabled={category !== 'standard'}
          {...form.getInputProps('tax_rate')}
        />
      </SimpleGrid>
      {category === 'exempt' && (
        <TextInput
          label="Reason for the exemption"
          description="Invoices print it. Name the law that exempts the supply."
          {...form.getInputProps('tax_exemption_reason')}
        />
      )}
      {!isTaxChanged(form.values) && since && (
        <MonthSelect
          label="First month of this tax"
          placeholder="All months"
          ahead={12}
          clearable
          clearButtonProps={{ 'aria-label': 'Apply this tax to all months' }}
          {...form.getInputProps('since')}
        />
      )}
      {isTaxChanged(form.values) && (
        <SimpleGrid cols={{ base: 1, xs: 2 }}>
          <Radio.Group label="This tax applies" {...form.getInputProps('applies')}>
            <Stack gap={6} mt={4}>
              <Radio value="from" label="From a month on" />
              <Radio
                value="all"
                label={since ? `Since ${formatMonth(since)}, as a correction` : 'To all months'}
              />
            </Stack>
          </Radio.Group>
          {applies === 'from' && (
            <MonthSelect label="First month" ahead={12} {...form.getInputProps('tax_rate_from')} />
          )}
        </SimpleGrid>
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <MoneyInput
          label="Credit limit"
          description="0 means prepaid."
          currency={account.currency}
          {...form.getInputProps('credit_limit')}
        />
        <TextInput
          label="Days to pay"
          type="number"
          {...form.getInputProps('payment_terms_days')}
        />
      </SimpleGrid>
      <TextInput
        label="Buyer reference"
        placeholder="Optional"
        description="What the advertiser routes invoices by, such as a cost centre."
        {...form.getInputProps('buyer_reference')}
      />
      <EndpointFields inputProps={form.getInputProps} />
    </Form>
  );
}

function toTax({ tax_category, tax_rate, tax_exemption_reason }: TypedTax): TaxRequest {
  return {
    tax_category,
    tax_rate: tax_category === 'standard' ? tax_rate.trim() : '0',
    tax_exemption_reason: tax_category === 'exempt' ? orNull(tax_exemption_reason) : null,
  };
}
