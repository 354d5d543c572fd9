import type { ReactNode } from 'react';
import { DownloadButton } from '../../ui/download-button';
import { Panel } from '../../ui/page';
import { usePeriodFilter, type Period } from '../../ui/period-filter';

interface PeriodReportProps {
  title: string;
  description: string;
  /** Where its CSV comes from. */
  path: string;
  content: (props: { period: Period }) => ReactNode;
}

export function PeriodReport({ path, content: Content, ...heading }: PeriodReportProps): ReactNode {
  const [period, periodFilter] = usePeriodFilter();
  return (
    <Panel
      {...heading}
      actions={
        <DownloadButton path={path} query={{ ...period, format: 'csv' }}>
          CSV
        </DownloadButton>
      }
    >
      {periodFilter}
      <Content period={period} />
    </Panel>
  );
}
