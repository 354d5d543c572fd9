import { Alert, Anchor, Autocomplete, Checkbox, Stack, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { codeOf } from '../../api/api-error';
import { useApi } from '../../api/client';
import { notifyDone, notifyUnchanged } from '../../api/use-action';
import { countDays, formatDate, today } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { orNull, required, useApiForm } from '../../ui/api-form';
import { BookingForm } from '../../ui/booking-form';
import { closeDialog, useIsOnScreen } from '../../ui/dialog';
import { DateField, MoneyInput } from '../../ui/inputs';
import { amountOrThis, RECORDED_BEFORE, ReferenceInput, ticked } from '../../ui/money-form';
import { useBooking } from '../../ui/use-booking';
import type { AdvertiserProps } from './account';
import { ChannelSelect, type ManualChannel } from './channel';
import { recordPayment, type Payment, type PaymentOutcome } from './record-payment';

const DEFAULT_CHANNEL: ManualChannel = 'bank';
/** Longer than a bank statement waits to be entered, and short enough to catch last year. */
const USUAL_AGE_DAYS = 90;

interface PaymentFormProps extends AdvertiserProps {
  /** Without one, the payment settles the oldest invoice. */
  invoice?: { id: string; number: string; amount_due: string };
}

export function PaymentForm({ advertiser, invoice }: PaymentFormProps): ReactNode {
  const [voided, setVoided] = useState<Payment | null>(null);
  const [mayBeImported, setMayBeImported] = useState(false);
  const booking = useBooking({ kind: 'payment', advertiserId: advertiser.id });
  const isOnScreen = useIsOnScreen();
  const voidedUnder = (reference: string): Payment | null =>
    voided?.reference === reference.trim() ? voided : null;
  const showOutcome = ({ kind, payment }: PaymentOutcome): void => {
    if (kind === 'voided') {
      form.setFieldValue('isReplacement', false);
      setVoided(payment);
      if (!isOnScreen())
        notifyUnchanged(`Nothing was recorded: ${payment.reference} belongs to a voided payment.`);
      return;
    }
    if (kind === 'repeat') notifyUnchanged(RECORDED_BEFORE);
    else notifyDone(`Payment of ${formatMoney(payment.amount, payment.currency)} recorded`);
    if (isOnScreen()) closeDialog();
  };
  const form = useApiForm({
    initialValues: {
      amount: invoice && toUnits(invoice.amount_due) > 0n ? invoice.amount_due : '',
      reference: '',
      received_on: today(advertiser.time_zone),
      channel: DEFAULT_CHANNEL,
      method: '',
      isReplacement: false,
      isAnother: false,
    },
    validate: {
      amount: required,
      reference: required,
      received_on: required,
      isReplacement: (isTicked, { reference }) => voidedUnder(reference) && ticked(isTicked),
    },
    ask: ({ reference, received_on: day }) => [
      booking.questionAbout(reference),
      countDays(day, today(advertiser.time_zone)) - 1 > USUAL_AGE_DAYS &&
        `This payment is dated ${formatDate(day)}, more than ${USUAL_AGE_DAYS} days ago. Is that right?`,
    ],
    conflicts: { reference_conflict: 'reference', already_replaced: 'reference' },
    submit: ({ amount, reference, received_on, channel, method, isAnother }) =>
      booking
        .send(reference.trim(), () =>
          recordPayment(advertiser, {
            amount,
            reference: reference.trim(),
            received_on,
            channel,
            method: orNull(method),
            invoice_id: invoice?.id,
            replaces: voidedUnder(reference)?.id,
            reject_if_imported: !isAnother,
          }),
        )
        .catch((error: unknown) => {
          if (codeOf(error) === 'already_imported') setMayBeImported(true);
          throw error;
        }),
    onDone: showOutcome,
  });
  const offered = voidedUnder(form.values.reference);
  return (
    <BookingForm
      form={form}
      booking={booking}
      onAnother={() => form.setFieldValue('reference', '')}
      submitLabel="Record payment"
    >
      {!invoice && <BadDebtNotice advertiser={advertiser} />}
      <MoneyInput
        label="Amount"
        description="As received, with tax."
        currency={advertiser.currency}
        data-autofocus
        {...form.getInputProps('amount')}
      />
      <ReferenceInput placeholder="From the bank statement" {...form.getInputProps('reference')} />
      <DateField label="Received on" {...form.getInputProps('received_on')} />
      <ChannelSelect label="Received through" {...form.getInputProps('channel')} />
      <Autocomplete
        label="Method"
        placeholder="Optional"
        data={['Bank transfer', 'Card', 'Direct debit']}
        {...form.getInputProps('method')}
      />
      {mayBeImported && (
        <Checkbox
          label="This is another payment than the one on the statement"
          {...form.getInputProps('isAnother', { type: 'checkbox' })}
        />
      )}
      {offered && (
        <Alert color="yellow" title="Nothing has been recorded yet">
          <Stack gap="xs">
            <Text size="sm">
              This reference belongs to a payment of {formatMoney(offered.amount, offered.currency)}{' '}
              that was voided on {formatDate(offered.voided_on ?? '')}: {offered.void_reason}
            </Text>
            {offered.invoice_id && !invoice && (
              <Text size="sm">
                That one named an invoice, and this one settles the oldest. To name an invoice,
                record the payment on its page.
              </Text>
            )}
            <Checkbox
              label="Replace the voided payment with this one"
              {...form.getInputProps('isReplacement', { type: 'checkbox' })}
            />
          </Stack>
        </Alert>
      )}
      <Text size="sm">
        Recording adds {amountOrThis(form.values.amount, advertiser.currency)} to the balance, and
        pays {invoice?.number ?? 'the oldest invoices'} first.
      </Text>
    </BookingForm>
  );
}

function BadDebtNotice({ advertiser }: AdvertiserProps): ReactNode {
  const query = { advertiser_id: advertiser.id, status: 'uncollectible', limit: 1 } as const;
  const lost = useApi('get', '/api/v1/invoices', { params: { query } }).data?.data[0];
  return (
    lost && (
      <Alert color="yellow" title="This advertiser has a bad debt">
        A payment entered here becomes funds. If it is for{' '}
        <Anchor component={Link} to={`/invoices/${lost.id}`} inherit underline="always">
          {lost.number}
        </Anchor>{' '}
        or another invoice that was written off, record it on that invoice’s page.
      </Alert>
    )
  );
}
