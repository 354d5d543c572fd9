import { Anchor, SegmentedControl, SimpleGrid, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf } from '../../api/client';
import { notifyUnchanged } from '../../api/use-action';
import { formatDate, formatInstant } from '../../format/dates';
import { formatCount, formatMoney } from '../../format/numbers';
import { required } from '../../ui/api-form';
import { DateField } from '../../ui/inputs';
import { MoneyForm, sendOnce, useMoneyForm } from '../../ui/money-form';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';
import { CampaignPicker } from './campaign-picker';
import { FinanceButton } from './finance-button';

const PATH = '/api/v1/advertisers/{advertiser_id}/reversals';

export function Reversals({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['reversals', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <PagedPanel
      title="Reversals"
      description="Charges that were given back, as for invalid traffic."
      actions={
        <FinanceButton label="Reverse events">
          <ReversalForm advertiser={advertiser} />
        </FinanceButton>
      }

      paged={paged}
      columns={[
        {
          header: 'Reversal',
          cell: (row) => (
            <TwoLines
              below={`${formatInstant(row.created_at, advertiser.time_zone)} · ${row.reference}`}
            >
              {row.reason}
            </TwoLines>
          ),
        },
        {
          header: 'Covers',
          from: 'sm',
          cell: ({ campaign_id: id, from, to }) =>
            id && from && to ? (
              <Anchor component={Link} to={`/campaigns/${id}`} inherit>
                {from === to ? formatDate(from) : `${formatDate(from)} to ${formatDate(to)}`}
              </Anchor>
            ) : (
              'Listed events'
            ),
        },
        {
          header: 'Credit notes',
          from: 'sm',
          cell: ({ credit_note_ids: ids }) =>
            ids.length === 0
              ? 'None'
              : ids.map((id, index) => (
                  <Anchor
                    key={id}
                    component={Link}
                    to={`/invoices/credit-notes/${id}`}
                    inherit
                    mr="xs"
                  >
                    Note {index + 1}
                  </Anchor>
                )),
        },
        { header: 'Events', numeric: true, cell: (row) => formatCount(row.event_count) },
        { header: 'Amount', numeric: true, cell: (row) => formatMoney(row.amount, row.currency) },
      ]}
      empty={<Empty title="No reversals" />}
    />
  );
}

export function ReversalForm({
  advertiser,
  eventId,
}: AdvertiserProps & { eventId?: string }): ReactNode {
  const requiredBy =
    (by: string) =>
    (value: string, values: { by: string }): string | null =>
      values.by === by ? required(value) : null;
  const form = useMoneyForm('REV', {
    initialValues: {
      by: eventId ? 'ids' : 'period',
      event_ids: eventId ?? '',
      campaign_id: '',
      from: '',
      to: '',
      reason: '',
    },
    validate: {
      event_ids: requiredBy('ids'),
      campaign_id: requiredBy('period'),
      from: requiredBy('period'),
      to: requiredBy('period'),
      reason: required,
    },
    submit: async ({ by, event_ids: lines, campaign_id, from, to, reason, reference }) => {
      const ids = lines
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean);
      const chosen = by === 'ids' ? { event_ids: ids } : { campaign_id, from, to };
      const body = { ...chosen, reason, reference };
      const call = api.POST(PATH, { params: pathOf(advertiser), body });
      const { amount, currency, event_count: count } = await bodyOf(call);
      if (count > 0)
        await sendOnce(call, `${reference} gave back ${formatMoney(amount, currency)}`);
      else
        notifyUnchanged(
          'Nothing was given back: these events were not billed, or were reversed before.',
        );
    },
  });
  return (
    <MoneyForm
      form={form}
      submitLabel="Reverse events"
      effect="Give back all that these events were billed."
      danger
    >
      <SegmentedControl
        aria-label="Which events"
        data={[
          { value: 'period', label: 'Days of a campaign' },
          { value: 'ids', label: 'Listed events' },
        ]}
        {...form.getInputProps('by')}
      />
      {form.values.by === 'ids' ? (
        <Textarea
          label="Event ids"
          description="One on each line."
          rows={4}
          {...form.getInputProps('event_ids')}
        />
      ) : (
        <>
          <CampaignPicker advertiserId={advertiser.id} {...form.getInputProps('campaign_id')} />
          <SimpleGrid cols={2}>
            <DateField label="From" {...form.getInputProps('from')} />
            <DateField label="To" {...form.getInputProps('to')} />
          </SimpleGrid>
        </>
      )}
      <TextInput
        label="Reason"
        description="Events that are already invoiced get a credit note, which says this."
        {...form.getInputProps('reason')}
      />
    </MoneyForm>
  );
}
