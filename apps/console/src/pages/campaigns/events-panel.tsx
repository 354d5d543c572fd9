import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { addDays, formatInstant, formatMonth, lastOfMonth } from '../../format/dates';
import { counted, formatExactMoney } from '../../format/numbers';
import { DownloadButton } from '../../ui/download-button';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import type { Campaign } from './campaign';

export function EventsPanel({
  campaign: { id, currency },
  zone,
}: {
  campaign: Campaign;
  zone: string | undefined;
}): ReactNode {
  const paged = usePaged(['events', id], (page) =>
    api.GET('/api/v1/campaigns/{id}/events', {
      params: { path: { id }, query: { ...page, limit: 10 } },
    }),
  );
  const archived = paged.query.data?.archived_through;
  const from = archived ? addDays(lastOfMonth(archived), 1) : undefined;
  const download = (
    <DownloadButton
      size="xs"
      path={`/api/v1/campaigns/${id}/events`}
      query={{ format: 'csv', from }}
    >
      Download CSV
    </DownloadButton>
  );
  return (
    <PagedPanel
      title="Events"
      description={
        archived &&
        `Events through ${formatMonth(archived)} are archived. Reports still count them.`
      }
      actions={download}
      paged={paged}
      empty={<Empty title={archived ? 'No later events' : 'No events yet'} />}
      columns={[
        { header: 'Time', cell: (event) => formatInstant(event.occurred_at, zone) },
        {
          header: 'Event',
          cell: ({ kind, quantity }) => counted(quantity, kind),
        },
        { header: 'Item', from: 'md', cell: ({ item }) => item ?? '–' },
        { header: 'Placement', from: 'md', cell: ({ placement }) => placement ?? '–' },
        {
          header: 'Not billed',
          from: 'sm',
          numeric: true,
          cell: ({ absorbed }) => formatExactMoney(absorbed, currency),
        },
        {
          header: 'Billed',
          numeric: true,
          cell: ({ billed }) => formatExactMoney(billed, currency),
        },
      ]}
    />
  );
}
