import { Badge, Button, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { Form, required, useApiForm } from '../../ui/api-form';
import { closeDialog, openDialog } from '../../ui/dialog';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';
import { FinanceButton } from './finance-button';
import { PaymentForm } from './payment-form';
import type { Payment } from './record-payment';

export function Payments({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  const paged = usePaged(['payments', advertiser.id], (query) =>
    api.GET('/api/v1/advertisers/{advertiser_id}/payments', {
      params: { ...pathOf(advertiser), query },
    }),
  );
  return (
    <PagedPanel
      title="Payments"
      description="Money that has been received."
      actions={
        <FinanceButton label="Record payment">
          <PaymentForm advertiser={advertiser} />
        </FinanceButton>
      }

      paged={paged}
      columns={[
        {
          header: 'Payment',
          cell: (row) => (
            <TwoLines
              below={
                row.voided_on
                  ? `Voided on ${formatDate(row.voided_on)}: ${row.void_reason}`
                  : formatDate(row.received_on)
              }
            >
              {row.reference} {row.voided_on && <Badge color="gray">Void</Badge>}{' '}
              {row.replaces && <Badge color="indigo">Replacement</Badge>}
            </TwoLines>
          ),
        },
        { header: 'Method', from: 'sm', cell: (row) => row.method },
        {
          header: 'Amount',
          numeric: true,
          cell: (row) => (
            <Text span inherit td={row.voided_on ? 'line-through' : undefined}>
              {formatMoney(row.amount, row.currency)}
            </Text>
          ),
        },
        may.moveMoney && {
          header: 'Actions',
          hideHeader: true,
          numeric: true,
          width: 72,
          cell: (row) =>
            !row.voided_on && (
              <Button
                variant="default"
                size="compact-xs"
                aria-label={`Void ${row.reference}`}
                onClick={() => openDialog('Void this payment?', <VoidForm payment={row} />)}
              >
                Void
              </Button>
            ),
        },
      ]}
      empty={<Empty title="No payments yet" />}
    />
  );
}

function VoidForm({ payment }: { payment: Payment }): ReactNode {
  const path = { advertiser_id: payment.advertiser_id, payment_id: payment.id };
  const form = useApiForm({
    initialValues: { reason: '' },
    validate: { reason: required },
    submit: (body) =>
      api.POST('/api/v1/advertisers/{advertiser_id}/payments/{payment_id}/void', {
        params: { path },
        body,
      }),
    done: 'Payment voided',
    onDone: closeDialog,
  });
  return (
    <Form form={form} submitLabel="Void payment" onCancel={closeDialog} danger>
      <Text size="sm">
        This takes {formatMoney(payment.amount, payment.currency)} ({payment.reference}) off the
        balance, and reopens the invoices that it paid. It cannot be undone, but you can record the
        payment again under the same reference.
      </Text>
      <TextInput label="Reason" data-autofocus {...form.getInputProps('reason')} />
    </Form>
  );
}
