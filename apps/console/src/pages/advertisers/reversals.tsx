import { Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { formatDate, formatInstant } from '../../format/dates';
import { formatCount, formatMoney } from '../../format/numbers';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';
import { FinanceButton } from './finance-button';
import { ReversalForm, REVERSALS } from './reversal-form';
import { UnfinishedReversals } from './unfinished-reversals';

export function Reversals({ advertiser }: AdvertiserProps): ReactNode {
  return (
    <Stack>
      <UnfinishedReversals advertiser={advertiser} />
      <BookedReversals advertiser={advertiser} />
    </Stack>
  );
}

function BookedReversals({ advertiser }: AdvertiserProps): ReactNode {
  const paged = usePaged(['reversals', advertiser.id], (query) =>
    api.GET(REVERSALS, { params: { ...pathOf(advertiser), query } }),
  );
  return (
    <PagedPanel
      title="Reversals"
      description="Events that were taken back, as for invalid traffic. Amounts are before tax."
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
                {formatPeriod(from, to, advertiser.time_zone)}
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
        {
          header: 'Billed',
          numeric: true,
          from: 'sm',
          cell: (row) => formatMoney(row.amount, row.currency),
        },
        {
          header: 'Given back',
          numeric: true,
          cell: (row) => formatMoney(row.returned, row.currency),
        },
      ]}
      empty={<Empty title="No reversals" />}
    />
  );
}

function formatPeriod(from: string, to: string, zone: string): string {
  const format = (bound: string): string =>
    bound.includes('T') ? formatInstant(bound, zone) : formatDate(bound);
  return format(from) === format(to) ? format(from) : `${format(from)} to ${format(to)}`;
}
