import { Box, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useSeller, type Seller as SellerDetails } from '../../api/use-seller';
import { useEmailIsOn } from '../../api/use-email';
import { formatDate } from '../../format/dates';
import { addressLines, countryName } from '../../format/names';
import { useMay } from '../../session/session';
import { Form } from '../../ui/api-form';
import { EndpointFields, formatEndpoint } from '../../ui/endpoint-fields';
import { DateField, MoneyInput, WholeNumberInput } from '../../ui/inputs';
import { Facts, Panel } from '../../ui/page';
import { AddressFields, CountrySelect, CurrencySelect } from '../../ui/place-fields';
import { Empty, Loaded } from '../../ui/states';
import { useSellerForm } from './use-seller-form';

type SellerProps = { seller: SellerDetails | null };

const PAIRS = { base: 1, xs: 2 };

export function Seller(): ReactNode {
  const Shown = useMay().moveMoney ? SellerForm : SellerFacts;
  return (
    <Box maw={720}>
      <Panel title="Seller" description="Your company, as new invoices name it.">
        <Loaded query={useSeller()}>{(seller) => <Shown seller={seller} />}</Loaded>
      </Panel>
    </Box>
  );
}

function SellerFacts({ seller }: SellerProps): ReactNode {
  if (!seller)
    return <Empty title="No seller yet">An admin or somebody in finance can set it.</Empty>;
  const { contact } = seller;
  return (
    <Facts
      facts={{
        'Legal name': seller.legal_name,
        Address: [...addressLines(seller.address), countryName(seller.country)].join(', '),
        'Tax id': seller.tax_id,
        'Tax rate': seller.tax_rate && `${seller.tax_rate}%`,
        Currency: seller.currency,
        IBAN: seller.iban,
        BIC: seller.bic,
        'How to pay': seller.payment_instructions && (
          <span className="wraps">{seller.payment_instructions}</span>
        ),
        Reminders:
          seller.reminder_days.length > 0
            ? `${seller.reminder_days.join(', ')} days after the due date`
            : null,
        Contact: contact && [contact.name, contact.email, contact.phone].filter(Boolean).join(', '),
        'E-invoice address': formatEndpoint(seller.endpoint),
        'Invoice prefix': seller.invoice_number_format ? null : seller.invoice_prefix,
        'Number format': seller.invoice_number_format,
        'Books start on': seller.books_start_on && formatDate(seller.books_start_on),
      }}
    />
  );
}

function SellerForm({ seller }: SellerProps): ReactNode {
  const isEmailOn = useEmailIsOn();
  const form = useSellerForm(seller);
  return (
    <Form form={form} submitLabel="Save seller">
      <TextInput label="Legal name" {...form.getInputProps('legal_name')} />
      <AddressFields inputProps={form.getInputProps} />
      <SimpleGrid cols={PAIRS}>
        <CountrySelect {...form.getInputProps('country')} />
        <CurrencySelect
          placeholder="The country’s"
          description="That of your tax returns."
          clearable
          clearButtonProps={{ 'aria-label': 'Use the country’s currency' }}
          {...form.getInputProps('currency')}
        />
        <TextInput
          label="Tax id"
          placeholder="Optional"
          description="A VAT id starts with its country’s code."
          {...form.getInputProps('tax_id')}
        />
        <MoneyInput
          label="Tax rate"
          currency="%"
          placeholder="Optional"
          description="New advertisers in your country start with it."
          {...form.getInputProps('tax_rate')}
        />
        <TextInput label="IBAN" placeholder="Optional" {...form.getInputProps('iban')} />
        <TextInput label="BIC" placeholder="Optional" {...form.getInputProps('bic')} />
      </SimpleGrid>
      <Textarea
        label="How to pay"
        rows={3}
        resize="vertical"
        placeholder="Optional"
        description="Anything else that invoices should say about paying."
        {...form.getInputProps('payment_instructions')}
      />
      <TextInput
        label="Reminder days"
        placeholder="No reminders"
        description={`Days after the due date on which an unpaid invoice gets a reminder by email, such as 3, 14.${isEmailOn === false ? ' Email is off, so none is sent yet.' : ''}`}
        {...form.getInputProps('reminder_days')}
      />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput
          label="Contact name"
          placeholder="Optional"
          {...form.getInputProps('contact.name')}
        />
        <TextInput
          label="Contact email"
          type="email"
          placeholder="Optional"
          {...form.getInputProps('contact.email')}
        />
        <TextInput
          label="Contact phone"
          type="tel"
          placeholder="Optional"
          {...form.getInputProps('contact.phone')}
        />
      </SimpleGrid>
      <EndpointFields inputProps={form.getInputProps} />
      <SimpleGrid cols={{ base: 1, xs: 3 }}>
        <TextInput
          label="Number format"
          placeholder="Optional"
          description="Such as INV-{YYYY}-{0000}."
          {...form.getInputProps('invoice_number_format')}
        />
        <TextInput
          label="Invoice prefix"
          description="Used if there is no format."
          {...form.getInputProps('invoice_prefix')}
        />
        <WholeNumberInput
          label="First invoice number"
          description="Fixed once an invoice is issued."
          {...form.getInputProps('first_invoice_number')}
        />
      </SimpleGrid>
      <DateField
        label="Books start on"
        description="If Adtill takes over from another system: the first day that it bills. Earlier events and bank lines are not taken in."
        {...form.getInputProps('books_start_on')}
      />
    </Form>
  );
}
