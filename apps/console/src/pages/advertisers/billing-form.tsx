import { Radio, Select, SimpleGrid, Stack, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { formatMonth } from '../../format/dates';
import { Form, orNull, required, useEditForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { EndpointFields, toEndpoint, toTypedEndpoint } from '../../ui/endpoint-fields';
import { MoneyInput, WholeNumberInput } from '../../ui/inputs';
import { AddressFields, toAddress, toTypedAddress, type TypedAddress } from '../../ui/place-fields';
import { monthsAgo, MonthSelect } from '../invoices/month-select';
import { TAX_CATEGORIES, type Account } from './account';
import { editing } from './edit-account';

type TypedTax = {
  /** Null leaves it to the countries of seller and buyer. */
  tax_category: Account['tax_category'] | null;
  tax_rate: string;
  tax_exemption_reason: string;
};

type TaxRequest = Pick<Schemas['ChangeAccountRequest'], keyof TypedTax>;

type BillingValues = TypedTax &
  Record<
    | 'legal_name'
    | 'billing_email'
    | 'buyer_reference'
    | 'tax_id'
    | 'tax_rate_from'
    | 'credit_limit'
    | 'payment_terms_days',
    string
  > & {
    address: TypedAddress;
    endpoint: Schemas['ElectronicAddress'];
    applies: 'from' | 'all';
    since: string | null;
  };

export function BillingForm({ account: opened }: { account: Account }): ReactNode {
  const form = useEditForm({
    ...editing(opened),
    toValues,
    toBody,
    validate: {
      tax_rate: (rate, { tax_category }) => (tax_category === 'standard' ? required(rate) : null),
      tax_rate_from: (month, { applies }) => (applies === 'from' ? required(month) : null),
      credit_limit: required,
      payment_terms_days: required,
    },
    conflicts: { tax_not_covered: 'tax_rate' },
    done: 'Billing details saved',
    onDone: closeDialog,
  });
  const account = form.record;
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
      {!isTaxChanged(form.values, account) && since && (
        <MonthSelect
          label="First month of this tax"
          placeholder="All months"
          ahead={12}
          clearable
          clearButtonProps={{ 'aria-label': 'Apply this tax to all months' }}
          {...form.getInputProps('since')}
        />
      )}
      {isTaxChanged(form.values, account) && (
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
        <WholeNumberInput label="Days to pay" {...form.getInputProps('payment_terms_days')} />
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

function toValues(account: Account): BillingValues {
  return {
    legal_name: account.legal_name,
    address: toTypedAddress(account.address),
    billing_email: account.billing_email ?? '',
    buyer_reference: account.buyer_reference ?? '',
    endpoint: toTypedEndpoint(account.endpoint),
    tax_id: account.tax_id ?? '',
    tax_category: account.tax_chosen ? account.tax_category : null,
    tax_rate: account.tax_chosen ? account.tax_rate : '',
    tax_exemption_reason: account.tax_exemption_reason ?? '',
    // A first treatment is for every month. A change of one is more often new law than a mistake.
    applies: account.tax_chosen ? 'from' : 'all',
    tax_rate_from: monthsAgo(0),
    since: account.tax_rate_from,
    credit_limit: account.credit_limit,
    payment_terms_days: String(account.payment_terms_days),
  };
}

function toBody(
  { address, ...values }: BillingValues,
  account: Account,
): Schemas['ChangeAccountRequest'] {
  // A treatment is sent whole or not at all, so one that nobody chose does not become a choice.
  const tax = isTaxChanged(values, account)
    ? {
        ...toTax(values),
        ...(values.applies === 'from' && { tax_rate_from: values.tax_rate_from }),
      }
    : values.since !== account.tax_rate_from && { tax_rate_from: values.since };
  return {
    ...tax,
    legal_name: orNull(values.legal_name),
    address: Object.values(address).some(orNull) ? toAddress(address) : null,
    billing_email: orNull(values.billing_email),
    buyer_reference: orNull(values.buyer_reference),
    endpoint: toEndpoint(values.endpoint),
    tax_id: orNull(values.tax_id),
    credit_limit: values.credit_limit,
    payment_terms_days: Number(values.payment_terms_days),
  };
}

function isTaxChanged(typed: TypedTax, account: Account): boolean {
  return JSON.stringify(toTax(typed)) !== JSON.stringify(toTax(toValues(account)));
}

function toTax({ tax_category, tax_rate, tax_exemption_reason }: TypedTax): TaxRequest {
  return {
    tax_category,
    tax_rate: tax_category === 'standard' ? tax_rate : '0',
    tax_exemption_reason: tax_category === 'exempt' ? orNull(tax_exemption_reason) : null,
  };
}
