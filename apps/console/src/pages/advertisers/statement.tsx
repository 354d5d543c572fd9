import { Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { inWords } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { referenceInWords } from '../../format/references';
import { DownloadButton } from '../../ui/download-button';
import { LongTable } from '../../ui/long-table';
import { OnPhone } from '../../ui/on-phone';
import { Panel } from '../../ui/page';
import { usePeriodFilter } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';
import { WhatIsDue } from './what-is-due';

export function Statement({ advertiser }: AdvertiserProps): ReactNode {
  const [period, periodFilter] = usePeriodFilter(advertiser.time_zone);
  const query = useApi('get', '/api/v1/advertisers/{advertiser_id}/statement', {
    params: { ...pathOf(advertiser), query: { ...period, invoices: true } },
  });
  const money = (amount: string): string => formatMoney(amount, advertiser.currency);
  const change = (amount: string): string => (toUnits(amount) === 0n ? '' : money(amount));
  const download = (
    <DownloadButton
      path={`/api/v1/advertisers/${advertiser.id}/statement`}
      query={{ ...period, invoices: 'true', format: 'csv' }}
    >
      CSV
    </DownloadButton>
  );
  return (
    <Stack gap="lg">
      <WhatIsDue advertiser={advertiser} />
      <Panel
        title="Statement"
        description="How the balance moved. The CSV has every digit."
        actions={download}
      >
        {periodFilter}
        <Loaded query={query}>
          {({ data }) => (
            <LongTable
              label="Statement"
              rows={data}
              columns={[
                {
                  header: 'Entry',
                  cell: (row) => <Entry row={row} />,
                },
                data.some(({ promo }) => toUnits(promo) !== 0n) && {
                  header: 'Promotional credit',
                  numeric: true,
                  from: 'sm',
                  cell: (row) => change(row.promo),
                },
                {
                  header: 'Amount',
                  numeric: true,
                  cell: (row) => (
                    <TwoLines
                      below={
                        <OnPhone>
                          {toUnits(row.promo) !== 0n && <div>{money(row.promo)} credit</div>}
                          Balance {money(row.balance)}
                        </OnPhone>
                      }
                    >
                      {change(row.amount)}
                    </TwoLines>
                  ),
                },
                { header: 'Balance', numeric: true, from: 'sm', cell: (row) => money(row.balance) },
              ]}
              empty={<Empty title="Nothing in this period" />}
            />
          )}
        </Loaded>
      </Panel>
    </Stack>
  );
}

function Entry({ row }: { row: Schemas['StatementRowResponse'] }): ReactNode {
  const { kind, reference, uninvoiced, invoice_id: invoiceId, invoice_total: total } = row;
  const money = (amount: string): string => formatMoney(amount, row.currency);
  const details = [
    row.date && formatDate(row.date),
    total
      ? `${money(total)} in all`
      : (row.campaign_name ?? (reference && referenceInWords(reference))),
    uninvoiced &&
      toUnits(uninvoiced) !== 0n &&
      `after ${money(uninvoiced)} of spend not yet invoiced`,
  ];
  return (
    <TwoLines below={details.filter(Boolean).join(' · ')}>
      {invoiceId ? (
        <Anchor component={Link} to={`/invoices/${invoiceId}`} inherit>
          Invoice {reference}
        </Anchor>
      ) : (
        inWords(kind)
      )}
    </TwoLines>
  );
}
