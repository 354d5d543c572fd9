import type { ReactNode } from 'react';
import { useApi } from '../../api/client';
import { formatDate } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { inWords } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { DownloadButton } from '../../ui/download-button';
import { LongTable } from '../../ui/long-table';
import { Panel } from '../../ui/page';
import { usePeriodFilter } from '../../ui/period-filter';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { pathOf, type AdvertiserProps } from './account';

export function Statement({ advertiser }: AdvertiserProps): ReactNode {
  const [period, periodFilter] = usePeriodFilter(advertiser.time_zone);
  const query = useApi('get', '/api/v1/advertisers/{advertiser_id}/statement', {
    params: { ...pathOf(advertiser), query: period },
  });
  const money = (amount: string): string => formatMoney(amount, advertiser.currency);
  const change = (amount: string): string => (toUnits(amount) === 0n ? '' : money(amount));
  const download = (
    <DownloadButton
      path={`/api/v1/advertisers/${advertiser.id}/statement`}
      query={{ ...period, format: 'csv' }}
    >
      CSV
    </DownloadButton>
  );
  return (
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
                cell: (row) => (
                  <TwoLines
                    below={[row.date && formatDate(row.date), row.campaign_name ?? row.reference]
                      .filter(Boolean)
                      .join(' · ')}
                  >
                    {inWords(row.kind)}
                  </TwoLines>
                ),
              },
              data.some(({ promo }) => toUnits(promo) !== 0n) && {
                header: 'Promotional credit',
                numeric: true,
                from: 'sm',
                cell: (row) => change(row.promo),
              },
              { header: 'Amount', numeric: true, cell: (row) => change(row.amount) },
              { header: 'Balance', numeric: true, cell: (row) => money(row.balance) },
            ]}
            empty={<Empty title="Nothing in this period" />}
          />
        )}
      </Loaded>
    </Panel>
  );
}
