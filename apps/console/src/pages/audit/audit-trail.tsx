import { Select } from '@mantine/core';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { formatInstant } from '../../format/dates';
import { optionsOf } from '../../format/names';
import { useMay } from '../../session/session';
import { AdvertiserFilter } from '../../ui/advertiser-filter';
import { DateFilter, FilterBar } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { oneOf, useFilters } from '../../ui/use-filters';
import { CampaignPicker } from '../advertisers/campaign-picker';
import { ActorPicker } from './actor-picker';
import { EntryCell } from './entry-cell';

const SUBJECTS = [
  'advertiser',
  'campaign',
  'account',
  'funds',
  'payment',
  'refund',
  'card',
  'card_payment',
  'auto_top_up',
  'promo_credit',
  'fee',
  'reversal',
  'purchase',
  'conversion',
  'invoice',
  'credit_note',
  'bank_statement',
  'bank_line',
  'opening_item',
  'import',
  'archive',
  'books',
  'seller',
  'exchange_rate',
  'floor',
  'link_secret',
];
const ADMIN_SUBJECTS = ['user', 'api_key', 'webhook', 'email'];

/** In the reader's zone. What is no date is passed on as it is, for the API to refuse. */
function midnight(date: string | undefined, daysLater = 0): string | undefined {
  return date && (DateTime.fromISO(date).plus({ days: daysLater }).toISO() ?? date);
}

function faultOfPeriod(from: string | undefined, until: string | undefined): string | null {
  if ([from, until].some((date) => date && !DateTime.fromISO(date).isValid))
    return 'A date is incomplete or does not exist';
  return from && until && until < from ? 'The period ends before it starts' : null;
}

export function AuditTrail(): ReactNode {
  const subjects = [...SUBJECTS, ...(useMay().administer ? ADMIN_SUBJECTS : [])];
  const [filters, setFilters] = useFilters(
    'advertiser',
    'campaign',
    'actor',
    'subject',
    'from',
    'until',
  );
  const query = {
    advertiser_id: filters.advertiser,
    subject_id: filters.campaign,
    actor: filters.actor,
    subject_type: oneOf(subjects, filters.subject),
    since: midnight(filters.from),
    before: midnight(filters.until, 1),
  };
  const paged = usePaged(['activity', query], (page) =>
    api.GET('/api/v1/activity', { params: { query: { ...page, ...query } } }),
  );
  const aboutCampaign = paged.rows?.find(({ subject_id: id }) => id === filters.campaign);
  const fault = faultOfPeriod(filters.from, filters.until);
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Panel title="Audit trail" description="Who changed what, and when.">
      <FilterBar>
        <AdvertiserFilter />
        <CampaignPicker
          placeholder="All"
          clearable
          advertiserId={filters.advertiser}
          lastName={aboutCampaign?.subject_name}
          value={filters.campaign}
          onChange={(campaign) => setFilters({ campaign })}
        />
        <ActorPicker
          label="Person or key"
          placeholder="Anybody"
          clearable
          value={filters.actor}
          onChange={(actor) => setFilters({ actor })}
        />
        <Select
          label="About"
          placeholder="Anything"
          clearable
          clearButtonProps={{ 'aria-label': 'About anything' }}
          data={optionsOf(subjects)}
          value={query.subject_type ?? null}
          onChange={(subject) => setFilters({ subject })}
        />
        <DateFilter
          label="From"
          optional
          value={filters.from}
          onChange={(from) => setFilters({ from })}
        />
        <DateFilter
          label="Up to"
          optional
          value={filters.until}
          onChange={(until) => setFilters({ until })}
        />
      </FilterBar>
      {fault ? (
        <Empty title={fault} />
      ) : (
        <PagedTable
          label="Audit trail"
          paged={paged}
          columns={[
            { header: 'What happened', cell: (row) => <EntryCell entry={row} /> },
            {
              header: 'When',
              from: 'sm',
              numeric: true,
              cell: (row) => formatInstant(row.occurred_at),
            },
          ]}
          empty={<Empty title={isFiltered ? 'No entry matches' : 'Nothing has happened yet'} />}
        />
      )}
    </Panel>
  );
}
