import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useToday } from '../../api/use-today';
import { toUnits } from '../../format/decimal';
import { formatCount, formatMoney, formatPercent } from '../../format/numbers';
import { useMe } from '../../session/session';
import { DownloadButton } from '../../ui/download-button';
import { Page, Panel, Stat, Stats } from '../../ui/page';
import { Empty, Loaded, Loading } from '../../ui/states';
import { oneOf, useFilters } from '../../ui/use-filters';
import { CurrencySwitch, totalIn } from './currency-switch';
import { GROUP_NAMES } from './groups';
import { ReportChart } from './report-chart';
import { ReportFilters } from './report-filters';
import { ReportTable } from './report-table';
import { useSpend, type SpendRow } from './spend';
import { useReportPeriod } from './use-report-period';

export function ReportsPage(): ReactNode {
  const [filters, setFilters] = useFilters(
    'from',
    'to',
    'group',
    'then',
    'advertiser',
    'campaign',
    'currency',
  );
  const today = useToday(useMe().advertiser_id ?? filters.advertiser);
  const period = useReportPeriod(filters, today);
  const scope = { ...period, advertiser_id: filters.advertiser, campaign_id: filters.campaign };
  const group = oneOf(GROUP_NAMES, filters.group) ?? 'day';
  const groups = [...new Set([group, oneOf(GROUP_NAMES, filters.then) ?? group])];
  const totals = useSpend({ ...scope, group_by: 'none' }, period !== undefined);
  const total = period && totalIn(totals.data, filters.currency);

  const actions = total && (
    <>
      <CurrencySwitch
        totals={totals.data}
        value={total.currency}
        onChange={(currency) => setFilters({ currency })}
      />
      <DownloadButton
        path="/api/v1/reports/spend"
        query={{ ...scope, currency: total.currency, group_by: groups.join(), format: 'csv' }}
      >
        Download CSV
      </DownloadButton>
    </>
  );
  return (
    <Page title="Reports" actions={actions}>
      <Panel>
        <ReportFilters scope={scope} groups={groups} today={today} onChange={setFilters} />
      </Panel>
      {!period ? (
        <Loading />
      ) : (
        <Loaded query={totals}>
          {() =>
            total ? (
              <>
                <Totals total={total} />
                <ReportChart scope={scope} group={group} currency={total.currency} />
                <ReportTable scope={scope} groups={groups} currency={total.currency} />
              </>
            ) : (
              <Panel>
                <Empty title="Nothing was delivered on these days" icon={IconChartBar}>
                  Try other dates, or fewer filters.
                </Empty>
              </Panel>
            )
          }
        </Loaded>
      )}
    </Page>
  );
}

function Totals({ total }: { total: SpendRow }): ReactNode {
  const money = (amount: string): string => formatMoney(amount, total.currency);
  const notes = [
    toUnits(total.reversed) > 0n && `After ${money(total.reversed)} reversed`,
    toUnits(total.fees) > 0n && `Plus ${money(total.fees)} in fees`,
  ];
  return (
    <Stats>
      <Stat label="Spend" value={money(total.billed)}>
        {notes.filter(Boolean).join(' · ')}
      </Stat>
      <Stat label="Impressions" value={formatCount(total.impressions)}>
        {total.ecpm && `${money(total.ecpm)} per 1,000`}
      </Stat>
      <Stat label="Clicks" value={formatCount(total.clicks)}>
        {total.ctr && `${formatPercent(total.ctr)} of impressions`}
      </Stat>
      <Stat label="Conversions" value={formatCount(total.conversions)}>
        {money(total.sales)} in sales
      </Stat>
    </Stats>
  );
}
