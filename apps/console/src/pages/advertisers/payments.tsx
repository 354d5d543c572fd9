import { Anchor, Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { useMay } from '../../session/session';
import { OnPhone } from '../../ui/on-phone';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { VoidableAmount, VoidableName, VoidButton, voidColumn } from '../../ui/void-button';
import { pathOf, type AdvertiserProps } from './account';
import { CHANNELS } from './channel';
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
            <>
              <VoidableName row={row} below={formatDate(row.received_on)}>
                {referenceInWords(row.reference)}{' '}
                {row.replaces && <Badge color="indigo">Replacement</Badge>}
              </VoidableName>
              <OnPhone>
                <PaidInvoices payment={row} />
              </OnPhone>
            </>
          ),
        },
        {
          header: 'Method',
          from: 'md',
          cell: (row) => <TwoLines below={row.method}>{CHANNELS[row.channel]}</TwoLines>,
        },
        { header: 'Paid', from: 'sm', cell: (row) => <PaidInvoices payment={row} /> },
        {
          header: 'Amount',
          numeric: true,
          cell: (row) => (
            <>
              <VoidableAmount row={row} />
              <TakenBack payment={row} />
            </>
          ),
        },
        may.moveMoney &&
          voidColumn(
            (row: Payment) =>
              !row.voided_on && row.channel !== 'card' && <VoidPayment payment={row} />,
          ),
      ]}
      empty={<Empty title="No payments yet" />}
    />
  );
}

function TakenBack({ payment }: { payment: Payment }): ReactNode {
  return (['refunded', 'disputed'] as const).map(
    (how) =>
      toUnits(payment[how]) > 0n && (
        <Text key={how} size="xs" c="dimmed">
          {formatMoney(payment[how], payment.currency)} {how}
        </Text>
      ),
  );
}

function PaidInvoices({ payment }: { payment: Payment }): ReactNode {
  return payment.invoices.map(({ invoice_id: id, number, amount }) => (
    <Text key={id} size="xs">
      {formatMoney(amount, payment.currency)} of{' '}
      <Anchor component={Link} to={`/invoices/${id}`} inherit underline="always">
        {number}
      </Anchor>
    </Text>
  ));
}

function VoidPayment({ payment }: { payment: Payment }): ReactNode {
  const path = { advertiser_id: payment.advertiser_id, payment_id: payment.id };
  return (
    <VoidButton
      what="payment"
      advertiserId={payment.advertiser_id}
      reference={referenceInWords(payment.reference)}
      submit={(body) =>
        api.POST('/api/v1/advertisers/{advertiser_id}/payments/{payment_id}/void', {
          params: { path },
          body,
        })
      }
    >
      This takes {formatMoney(payment.amount, payment.currency)} (
      {referenceInWords(payment.reference)}) off the balance, and reopens the invoices that it paid.
      It cannot be undone, but you can record the payment again under the same reference.
    </VoidButton>
  );
}
