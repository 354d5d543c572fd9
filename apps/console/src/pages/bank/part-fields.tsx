import { Select, type ComboboxItem, type ComboboxItemGroup } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '../../api/client';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import type { ApiForm } from '../../ui/api-form';
import { MoneyInput } from '../../ui/inputs';
import { isDebit, type Line } from './line';

export interface PartValues {
  key: number;
  advertiser_id: string | null;
  /** `FUNDS`, or an invoice or a payment as `toTarget` spells it. */
  target: string;
  amount: string;
  converted_amount: string;
}

interface Target {
  invoice_id: string | null;
  payment_id: string | null;
}

const FUNDS = 'funds';
const RECENT_PAYMENTS = 50;

export const NO_PART: PartValues = {
  key: 0,
  advertiser_id: null,
  target: FUNDS,
  amount: '',
  converted_amount: '',
};

export function toTarget({ invoice_id, payment_id }: Partial<Target>): string {
  if (payment_id) return `payment ${payment_id}`;
  return invoice_id ? `invoice ${invoice_id}` : FUNDS;
}

export function targetOf(target: string): Target {
  const [kind, id = null] = target.split(' ');
  return { invoice_id: kind === 'invoice' ? id : null, payment_id: kind === 'payment' ? id : null };
}

interface PartFieldsProps {
  form: ApiForm<{ parts: PartValues[]; is_new: boolean }>;
  line: Line;
  place: number;
  isSplit: boolean;
}

export function PartFields({ form, line, place, isSplit }: PartFieldsProps): ReactNode {
  const path = `parts.${place}`;
  const part = form.values.parts[place] ?? NO_PART;
  const currency = useAdvertiser(part.advertiser_id)?.currency ?? line.currency;
  const targets = useTargets(line, part.advertiser_id, currency);
  const change = (changes: Partial<PartValues>): void => {
    form.replaceListItem('parts', place, { ...part, converted_amount: '', ...changes });
    form.clearErrors();
  };
  return (
    <>
      <AdvertiserPicker
        label="Advertiser"
        {...form.getInputProps(`${path}.advertiser_id`)}
        onChange={(advertiser_id) => change({ advertiser_id, target: FUNDS })}
      />
      <Select
        label={isDebit(line) ? 'Payment to void' : 'For'}
        data={targets}
        allowDeselect={false}
        disabled={!part.advertiser_id}
        nothingFoundMessage="No payments by bank"
        // The API's errors name the payment, where this field holds more.
        {...form.getInputProps(`${path}.payment_id`)}
        value={part.target}
        onChange={(target: string | null) => change({ target: target ?? FUNDS })}
      />
      {isSplit && (
        <MoneyInput
          label="Amount"
          currency={line.currency}
          {...form.getInputProps(`${path}.amount`)}
        />
      )}
      {currency !== line.currency && !targetOf(part.target).payment_id && (
        <MoneyInput
          label="Amount to book"
          description={`What this is worth in ${currency}, the advertiser’s currency.`}
          currency={currency}
          {...form.getInputProps(`${path}.converted_amount`)}
        />
      )}
    </>
  );
}

/** The advertiser's unpaid invoices, those that the line names, and its latest payments by bank. */
function useTargets(
  line: Line,
  advertiserId: string | null,
  currency: string,
): (ComboboxItem | ComboboxItemGroup<ComboboxItem>)[] {
  const path = { advertiser_id: advertiserId ?? '' };
  const enabled = advertiserId !== null;
  const query = { limit: RECENT_PAYMENTS, order: 'desc' } as const;
  const base = '/api/v1/advertisers/{advertiser_id}';
  const unpaid = useApi('get', `${base}/open-items`, { params: { path } }, { enabled }).data?.data;
  const recent = useApi('get', `${base}/payments`, { params: { path, query } }, { enabled }).data;

  const [invoices, payments] = [new Map<string, string>(), new Map<string, string>()];
  for (const suggestion of line.suggestions.filter((s) => s.advertiser_id === advertiserId)) {
    if (suggestion.invoice_number) invoices.set(toTarget(suggestion), suggestion.invoice_number);
    if (suggestion.payment_id)
      payments.set(toTarget(suggestion), formatMoney(suggestion.amount ?? '0', currency));
  }
  for (const { id: invoice_id, number, amount_due } of unpaid ?? [])
    invoices.set(toTarget({ invoice_id }), `${number}, ${formatMoney(amount_due, currency)} due`);
  for (const { id, channel, voided_on, amount, received_on, reference } of recent?.data ?? []) {
    // A credit cannot be a payment that another statement's line has made.
    const isOffered = isDebit(line) || !reference.startsWith('statement:');
    if (channel !== 'bank' || voided_on || !isOffered) continue;
    const label = `${formatMoney(amount, currency)} of ${formatDate(received_on)}`;
    payments.set(
      toTarget({ payment_id: id }),
      isDebit(line) ? label : `${label}, typed in as ${reference}`,
    );
  }
  const items = (labels: Map<string, string>): ComboboxItem[] =>
    Array.from(labels, ([value, label]) => ({ value, label }));
  if (isDebit(line)) return items(payments);
  return [
    { value: FUNDS, label: 'The oldest invoices, then funds' },
    { group: 'An invoice', items: items(invoices) },
    { group: 'A payment that is recorded already', items: items(payments) },
  ];
}
