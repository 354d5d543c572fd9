import { Select, SimpleGrid, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, ifMatch } from '../../api/client';
import { addressLines } from '../../format/names';
import { formatMoney, typedAmount } from '../../format/numbers';
import { useMay } from '../../session/session';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { closeDialog } from '../../ui/dialog';
import { MoneyInput } from '../../ui/inputs';
import { Facts, Panel } from '../../ui/page';
import { AddressFields, toAddress, toTypedAddress } from '../../ui/place-fields';
import { Loaded } from '../../ui/states';
import {
  isPrepaid,
  pathOf,
  TAX_CATEGORIES,
  useAccount,
  type Account,
  type AdvertiserProps,
} from './account';
import { FinanceButton } from './finance-button';

const NOT_SET = 'Not set';

export function BillingDetails({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  return (
    <Loaded query={useAccount(advertiser.id)}>
      {(account) => (
        <Panel
          title="Billing details"
          description="Invoices that are already issued keep what they said."
          actions={
            <FinanceButton label="Edit billing details">
              <BillingForm account={account} />
            </FinanceButton>
          }
        >
          <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing={0}>
            <Facts
              facts={{
                'Legal name': account.legal_name,
                Address: addressLines(account.address).join(', ') || NOT_SET,
                'Billing email': account.billing_email ?? NOT_SET,
                'Tax id': account.tax_id ?? NOT_SET,
              }}
            />
            <Facts
              facts={{
                Tax:
                  account.tax_category === 'standard'
                    ? `${account.tax_rate}%`
                    : TAX_CATEGORIES[account.tax_category],
                'Credit limit': isPrepaid(account)
                  ? 'None, prepaid'
                  : formatMoney(account.credit_limit, account.currency),
                'Payment terms': `${account.payment_terms_days} days`,
                'External id': may.seeAll ? advertiser.external_id : null,
              }}
            />
          </SimpleGrid>
        </Panel>
      )}
    </Loaded>
  );
}

function BillingForm({ account }: { account: Account }): ReactNode {
  const form = useApiForm({
    initialValues: {
      legal_name: account.legal_name,
      address: toTypedAddress(account.address),
      billing_email: account.billing_email ?? '',
      tax_id: account.tax_id ?? '',
      tax_category: account.tax_category,
      tax_rate: account.tax_rate,
      credit_limit: account.credit_limit,
      payment_terms_days: String(account.payment_terms_days),
    },
    validate: { credit_limit: required, payment_terms_days: required },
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
          tax_id: orNull(values.tax_id),
          tax_category: values.tax_category,
          tax_rate: values.tax_category === 'standard' ? values.tax_rate.trim() : '0',
          credit_limit: typedAmount(values.credit_limit),
          payment_terms_days: Number(values.payment_terms_days),
        },
      }),
    done: 'Billing details saved',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Save" onCancel={closeDialog}>
      <TextInput label="Legal name" data-autofocus {...form.getInputProps('legal_name')} />
      <AddressFields inputProps={form.getInputProps} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Billing email" type="email" {...form.getInputProps('billing_email')} />
        <TextInput label="Tax id" {...form.getInputProps('tax_id')} />
        <Select
          label="Tax treatment"
          data={Object.entries(TAX_CATEGORIES).map(([value, label]) => ({ value, label }))}
          {...form.getInputProps('tax_category')}
        />
        <MoneyInput
          label="Tax rate"
          currency="%"
          disabled={form.values.tax_category !== 'standard'}
          {...form.getInputProps('tax_rate')}
        />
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
    </Form>
  );
}
