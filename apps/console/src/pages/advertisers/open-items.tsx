import { Anchor, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { counted, formatMoney } from '../../format/numbers';
import { DownloadButton } from '../../ui/download-button';
import { LongTable } from '../../ui/long-table';
import { Facts, Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';

export function OpenItems({ advertiser }: AdvertiserProps): ReactNode {
  const query = useApi('get', '/api/v1/advertisers/{advertiser_id}/open-items', {
    params: pathOf(advertiser),
  });
  const money = (amount: string): string => formatMoney(amount, advertiser.currency);
  const hasItems = !!query.data?.data.length;
  const downloads = ['pdf', 'csv'].map((format) => (
    <DownloadButton
      key={format}
      path={`/api/v1/advertisers/${advertiser.id}/open-items`}
      query={{ format }}
    >
      {format.toUpperCase()}
    </DownloadButton>
  ));
  return (
    <Panel
      title="Open items"
      description="Invoices that are not paid in full."
      actions={hasItems && downloads}
    >
      <Loaded query={query}>
        {({ data, total_due: due, total_overdue: overdue }) => (
          <>
            <LongTable
              label="Open items"
              rows={data}
              columns={[
                {
                  header: 'Invoice',
                  cell: (row) => (
                    <TwoLines below={<DueDate item={row} />}>
                      <Anchor component={Link} to={`/invoices/${row.id}`} inherit>
                        {row.number}
                      </Anchor>
                    </TwoLines>
                  ),
                },
                { header: 'Issued on', from: 'sm', cell: (row) => formatDate(row.issued_on) },
                { header: 'Total', numeric: true, from: 'sm', cell: (row) => money(row.total) },
                { header: 'Amount due', numeric: true, cell: (row) => money(row.amount_due) },
              ]}
              empty={<Empty title="Nothing is due" icon={IconCircleCheck} color="teal" />}
            />
            {hasItems && (
              <Facts
                facts={{
                  'Total due': <strong>{money(due)}</strong>,
                  'Of that, overdue': money(overdue),
                }}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function DueDate({ item }: { item: Schemas['OpenItemResponse'] }): ReactNode {
  const { due_on: dueOn, days_overdue: days } = item;
  if (days === 0) return `Due ${formatDate(dueOn)}`;
  return (
    <Text span inherit c="var(--mantine-color-error)">
      {counted(days, 'day')} overdue
    </Text>
  );
}
