import type { ReactNode } from 'react';
import { useApi } from '../../api/client';
import { today } from '../../format/dates';
import { Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { TrendChart } from '../../ui/trend-chart';
import type { Campaign } from './campaign';
import { paceOf, type Pace } from './pace';

const WORDS: Record<Pace['against'], { title: string; spend: string; target: string }> = {
  pace: { title: 'Spend against pace', spend: 'Spent so far', target: 'Even pace' },
  daily: { title: 'Spend by day', spend: 'Spent', target: 'Daily budget' },
  total: { title: 'Spend against budget', spend: 'Spent so far', target: 'Budget' },
};

export function PacePanel({
  campaign,
  zone,
}: {
  campaign: Campaign;
  zone: string | undefined;
}): ReactNode {
  const query = { campaign_id: campaign.id, group_by: 'day' };
  const days = useApi(
    'get',
    '/api/v1/reports/spend',
    { params: { query } },
    { refetchInterval: 30_000 },
  );
  const billedByDay = new Map(days.data?.data.map(({ day = '', billed }) => [day, billed]));
  const { against, points } = paceOf(campaign, billedByDay, today(zone));
  const words = WORDS[against];
  return (
    <Panel title={words.title}>
      <Loaded query={days} rows={6}>
        {() =>
          billedByDay.size === 0 ? (
            <Empty title="Nothing spent yet">The chart begins with the first event.</Empty>
          ) : (
            <TrendChart
              label={words.title}
              currency={campaign.currency}
              points={points}
              series={[
                {
                  name: 'spend',
                  label: words.spend,
                  type: against === 'daily' ? 'bar' : 'area',
                  color: 'indigo.5',
                },
                {
                  name: 'target',
                  label: words.target,
                  type: 'line',
                  color: 'gray.6',
                  strokeDasharray: '5 5',
                },
              ]}
            />
          )
        }
      </Loaded>
    </Panel>
  );
}
