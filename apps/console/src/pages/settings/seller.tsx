import { Box, SimpleGrid, TextInput } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { statusOf } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { addressLines, countryName } from '../../format/names';
import { useMay } from '../../session/session';
import { Form, orNull, required, useApiForm } from '../../ui/api-form';
import { Facts, Panel } from '../../ui/page';
import { AddressFields, CountrySelect, toAddress, toTypedAddress } from '../../ui/place-fields';
import { Empty, Loaded } from '../../ui/states';

type SellerProps = { seller: Schemas['SellerResponse'] | null };

export function Seller(): ReactNode {
  const Shown = useMay().moveMoney ? SellerForm : SellerFacts;
  const query = useQuery({
    queryKey: ['seller'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/seller')).catch((error: unknown) => {
        if (statusOf(error) === 404) return null;
        throw error;
      }),
    // The form starts from this, and saving replaces the whole seller.
    gcTime: 0,
  });
  return (
    <Box maw={720}>
      <Panel title="Seller" description="Your company, as new invoices name it.">
        <Loaded query={query}>{(seller) => <Shown seller={seller} />}</Loaded>
      </Panel>
    </Box>
  );
}

function SellerFacts({ seller }: SellerProps): ReactNode {
  if (!seller)
    return <Empty title="No seller yet">An admin or somebody in finance can set it.</Empty>;
  return (
    <Facts
      facts={{
        'Legal name': seller.legal_name,
        Address: [...addressLines(seller.address), countryName(seller.country)].join(', '),
        'Tax id': seller.tax_id,
        'How to pay': seller.payment_instructions,
        'Invoice prefix': seller.invoice_prefix,
      }}
    />
  );
}

function SellerForm({ seller }: SellerProps): ReactNode {
  const form = useApiForm({
    initialValues: {
      legal_name: seller?.legal_name ?? '',
      country: seller?.country ?? '',
      tax_id: seller?.tax_id ?? '',
      address: toTypedAddress(seller?.address),
      payment_instructions: seller?.payment_instructions ?? '',
      invoice_prefix: seller?.invoice_prefix ?? 'INV-',
      first_invoice_number: String(seller?.first_invoice_number ?? 1),
    },
    validate: {
      legal_name: required,
      country: required,
      tax_id: required,
      address: { street: required, city: required, postal_code: required },
    },
    conflicts: { numbers_in_use: 'first_invoice_number' },
    submit: (values) =>
      api.PUT('/api/v1/seller', {
        body: {
          ...values,
          address: toAddress(values.address),
          payment_instructions: orNull(values.payment_instructions),
          first_invoice_number: Number(values.first_invoice_number),
        },
      }),
    done: 'Seller saved',
  });
  return (
    <Form form={form} submitLabel="Save seller">
      <TextInput label="Legal name" {...form.getInputProps('legal_name')} />
      <AddressFields inputProps={form.getInputProps} />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CountrySelect {...form.getInputProps('country')} />
        <TextInput
          label="Tax id"
          description="A VAT id starts with its country’s code."
          {...form.getInputProps('tax_id')}
        />
      </SimpleGrid>
      <TextInput
        label="How to pay"
        placeholder="Optional"
        description="Your bank details, as invoices will give them."
        {...form.getInputProps('payment_instructions')}
      />
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <TextInput label="Invoice prefix" {...form.getInputProps('invoice_prefix')} />
        <TextInput
          label="First invoice number"
          description="Fixed once an invoice is issued."
          type="number"
          {...form.getInputProps('first_invoice_number')}
        />
      </SimpleGrid>
    </Form>
  );
}
