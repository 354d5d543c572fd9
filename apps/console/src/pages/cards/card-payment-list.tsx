import { Anchor, Select, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatInstant } from '../../format/dates';
import { inWords, optionsOf } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { AdvertiserFilter } from '../../ui/advertiser-filter';
import { FilterBar } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { oneOf, useFilters } from '../../ui/use-filters';
import type { CardPayment } from './card';
import { CardPaymentStatus, purposeOf, STATUSES } from './card-status';

const NOT_BOOKED = 'not_booked';

/** One advertiser's card payments, or with no `advertiserId` everybody's. */
export function CardPaymentList({ advertiserId }: { advertiserId?: string }): ReactNode {
  const [filters, setFilters] = useFilters('status', 'advertiser');
  const query = {
    advertiser_id: advertiserId ?? filters.advertiser,
    status: oneOf(STATUSES, filters.status),
    has_problem: filters.status === NOT_BOOKED || undefined,
  };
  const paged = usePaged(['card-payments', query], (page) =>
    api.GET('/api/v1/card-payments', { params: { query: { ...page, ...query } } }),
  );
  const advertisers = useAdvertisers(advertiserId ? undefined : paged.rows);
  const empty =
    (filters.status ?? filters.advertiser) ? (
      <Empty title="No card payment matches" />
    ) : (
      <Empty title="No card payments yet">
        {!advertiserId && 'Advertisers can pay by card once the server has Stripe’s keys.'}
      </Empty>
    );
  return (
    <Panel title="Card payments" description="Every attempt, with its refunds and disputes.">
      {!advertiserId && (
        <FilterBar>
          <Select
            label="Status"
            placeholder="Any"
            clearable
            clearButtonProps={{ 'aria-label': 'Any status' }}
            data={optionsOf([...STATUSES, NOT_BOOKED])}
            value={filters.status ?? null}
            onChange={(status) => setFilters({ status })}
          />
          <AdvertiserFilter />
        </FilterBar>
      )}
      <PagedTable
        label="Card payments"
        paged={paged}
        columns={[
          {
            header: 'Payment',
            cell: (row) => (
              <TwoLines below={formatInstant(row.paid_at ?? row.created_at)}>
                <Anchor component={Link} to={`/card-payments/${row.id}`} inherit>
                  {purposeOf(row)}
                </Anchor>
              </TwoLines>
            ),
          },
          !advertiserId && {
            header: 'Advertiser',
            cell: (row) => (
              <span className="wraps">{advertisers.get(row.advertiser_id)?.name}</span>
            ),
          },
          { header: 'Card', from: 'md', cell: (row) => row.card },
          {
            header: 'Status',
            cell: (row) => (
              <TwoLines
                below={row.disputes
                  .map(({ status }) => `Dispute: ${inWords(status).toLowerCase()}`)
                  .join(', ')}
              >
                <CardPaymentStatus payment={row} />
              </TwoLines>
            ),
          },
          { header: 'Amount', numeric: true, cell: (row) => <Amount payment={row} /> },
        ]}
        empty={empty}
      />
    </Panel>
  );
}

function Amount({ payment }: { payment: CardPayment }): ReactNode {
  const { amount, net_amount: net, currency, status } = payment;
  return (
    <>
      {formatMoney(amount, currency)}
      {status === 'paid' && net !== amount && (
        <Text size="xs" c="dimmed">
          {formatMoney(net, currency)} kept
        </Text>
      )}
    </>
  );
}
