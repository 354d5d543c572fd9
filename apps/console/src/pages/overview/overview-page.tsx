import { Anchor, Button, SegmentedControl, SimpleGrid } from '@mantine/core';
import { IconChartBar } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useAdvertiser } from '../../api/use-advertisers';
import { useToday } from '../../api/use-today';
import { addDays, formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay, useMe } from '../../session/session';
import { Page, Panel } from '../../ui/page';
import { Ranking } from '../../ui/ranking';
import { Empty, Loaded, Loading } from '../../ui/states';
import { TrendChart } from '../../ui/trend-chart';
import { oneOf, useFilters } from '../../ui/use-filters';
import { AdvertiserSuspension } from '../advertisers/advertiser-suspension';
import { LackingFunds } from '../funds/add-funds';
import { CurrencySwitch, totalIn } from '../reports/currency-switch';
import { GROUPS } from '../reports/groups';
import { pointsByDay, useSpend } from '../reports/spend';
import { AttentionPanel } from './attention-panel';
import { Headlines } from './headlines';

const SPANS = ['7', '30', '90'];

export function OverviewPage(): ReactNode {
  const today = useToday(useMe().advertiser_id);
  if (today) return <Overview to={today} />;
  return (
    <Page title="Overview">
      <Loading rows={6} />
    </Page>
  );
}

function Overview({ to }: { to: string }): ReactNode {
  const [filters, setFilters] = useFilters('days', 'currency');
  const own = useAdvertiser(useMe().advertiser_id);
  const days = oneOf(SPANS, filters.days) ?? '30';
  const from = addDays(to, 1 - Number(days));
  const totals = useSpend({ from, to, group_by: 'none' });
  const byDay = useSpend({ from, to, group_by: 'day' });
  const top = useSpend({ from, to, group_by: 'campaign', top: 6 });
  const total = totalIn(totals.data, filters.currency);
  const currency = total?.currency;

  const switches = (
    <>
      <CurrencySwitch
        totals={totals.data}
        value={currency}
        onChange={(chosen) => setFilters({ currency: chosen })}
      />
      <SegmentedControl
        aria-label="Period"
        className="switch"
        data={SPANS.map((value) => ({ value, label: `${value} days` }))}
        value={days}
        onChange={(chosen) => setFilters({ days: chosen })}
      />
    </>
  );
  const seeAll = (
    <Anchor
      component={Link}
      size="sm"
      to={`/reports?${new URLSearchParams({ from, to, group: 'campaign', currency: currency ?? '' }).toString()}`}
    >
      See all
    </Anchor>
  );
  return (
    <Page
      title="Overview"
      description={`${formatDate(from)} – ${formatDate(to)}`}
      actions={switches}
    >
      <AdvertiserSuspension advertiser={own} />
      {own && <LackingFunds advertiserId={own.id} />}
      <Headlines total={total} from={from} days={Number(days)} />
      <Panel title="Spend by day">
        <Loaded query={totals.data ? byDay : totals} rows={6}>
          {(rows) =>
            total ? (
              <TrendChart
                label="Spend by day"
                currency={currency}
                points={pointsByDay(
                  rows.filter((row) => row.currency === currency),
                  'billed',
                  from,
                  to,
                )}
                series={[{ name: 'billed', label: 'Spend', type: 'bar', color: 'indigo.5' }]}
              />
            ) : (
              <NoSpend />
            )
          }
        </Loaded>
      </Panel>
      <SimpleGrid
        cols={{ base: 1, md: total ? 2 : 1 }}
        spacing="lg"
        style={{ alignItems: 'start' }}
      >
        <AttentionPanel />
        {total && (
          <Panel title="Top campaigns" actions={seeAll}>
            <Loaded query={top}>
              {(rows) => (
                <Ranking
                  entries={rows
                    .filter((row) => row.currency === currency)
                    .map((row) => ({
                      name: GROUPS.campaign.cell(row),
                      value: row.billed,
                      shown: formatMoney(row.billed, row.currency),
                    }))}
                />
              )}
            </Loaded>
          </Panel>
        )}
      </SimpleGrid>
    </Page>
  );
}

function NoSpend(): ReactNode {
  const { seeAll } = useMay();
  const next = (
    <Button component={Link} to={seeAll ? '/advertisers' : '/campaigns'} variant="default">
      Go to {seeAll ? 'advertisers' : 'campaigns'}
    </Button>
  );
  return (
    <Empty title="Nothing was spent on these days" icon={IconChartBar} action={next}>
      {seeAll
        ? 'Spend shows here once an advertiser has funds and a campaign, and your ad server sends its events.'
        : 'Spend shows here once one of your campaigns is running.'}
    </Empty>
  );
}
