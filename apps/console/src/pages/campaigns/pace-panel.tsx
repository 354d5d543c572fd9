import type { ReactNode } from 'react';
import { useApi } from '../../api/client';
import { Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { TrendChart } from '../../ui/trend-chart';
import type { Campaign } from './campaign';
import { withSpend, type PaceLine } from './pace';

const WORDS: Record<PaceLine['against'], { title: string; spend: string; target: string }> = {
  pace: { title: 'Spend against pace', spend: 'Spent so far', target: 'Even pace' },
  daily: { title: 'Spend by day', spend: 'Spent', target: 'Daily budget' },
  total: { title: 'Spend against budget', spend: 'Spent so far', target: 'Budget' },
};

export function PacePanel({ campaign }: { campaign: Campaign }): ReactNode {
  const query = { campaign_id: campaign.id, group_by: 'day' };
  const days = useApi('get', '/api/v1/reports/spend', { params: { query } });
  const billedByDay = new Map(days.data?.data.map(({ day = '', billed }) => [day, billed]));
  const spendDays = [...billedByDay.keys()].sort();
  const line = useApi(
    'get',
    '/api/v1/pacing/{campaign_id}',
    {
      params: {
        path: { campaign_id: campaign.id },
        query: { from: spendDays[0], to: spendDays.at(-1) },
      },
    },
    { enabled: days.data !== undefined },
  );
  const words = WORDS[line.data?.against ?? 'total'];
  return (
    <Panel title={words.title}>
      <Loaded query={days.data ? line : { ...days, data: undefined }} rows={6}>
        {(pace) =>
          billedByDay.size === 0 ? (
            <Empty title="Nothing spent yet">The chart begins with the first event.</Empty>
          ) : (
            <TrendChart
              label={words.title}
              currency={campaign.currency}
              points={withSpend(pace, billedByDay)}
              series={[
                {
                  name: 'spend',
                  label: words.spend,
                  type: pace.against === 'daily' ? 'bar' : 'area',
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
