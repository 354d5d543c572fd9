import { Anchor, Select, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { DateTime } from 'luxon';
import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { useMay } from '../../session/session';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { DataTable } from '../../ui/data-table';
import { DateField, FilterBar } from '../../ui/inputs';
import { Facts, Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';

type Entry = Schemas['ActivityResponse'];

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
  'invoice',
  'credit_note',
  'bank_statement',
  'bank_line',
  'books',
  'seller',
  'exchange_rate',
  'floor',
];
const ADMIN_SUBJECTS = ['user', 'api_key', 'webhook', 'email'];
const ACTORS: Record<string, string | undefined> = {
  cli: 'Command line',
  stripe: 'Stripe',
  timer: 'Adtill',
  system: 'Adtill',
};

export function AuditTrail(): ReactNode {
  const may = useMay();

  const [filters, setFilters] = useFilters('advertiser', 'subject', 'until');
  const before = filters.until && DateTime.fromISO(filters.until).plus({ days: 1 }).toISO();
  const paged = usePaged(['activity', filters], (page) =>
    api.GET('/api/v1/activity', {
      params: {
        query: {
          ...page,
          advertiser_id: filters.advertiser,
          subject_type: filters.subject,
          before: before ?? undefined,
        },
      },
    }),
  );
  const advertisers = useAdvertisers(paged.rows);
  // Funds have no name of their own, and a payment's reference does not say whose it is.
  const aboutOf = ({ subject_name: name, advertiser_id: id }: Entry): string =>
    [...new Set([name, advertisers.get(id ?? '')?.name])].filter(Boolean).join(' · ');
  const subjects = [...SUBJECTS, ...(may.administer ? ADMIN_SUBJECTS : [])];
  return (
    <Panel title="Audit trail" description="Who changed what, and when.">
      <FilterBar>
        <AdvertiserPicker
          label="Advertiser"
          placeholder="All"
          clearable
          value={filters.advertiser}
          onChange={(advertiser) => setFilters({ advertiser })}
        />
        <Select
          label="About"
          placeholder="Anything"
          clearable
          data={subjects.map((value) => ({ value, label: inWords(value) }))}
          value={filters.subject ?? null}
          onChange={(subject) => setFilters({ subject })}
        />
        <DateField
          label="Up to"
          min="2000-01-01"
          max="2999-12-31"
          defaultValue={filters.until}
          onChange={({ currentTarget: input }) =>
            input.validity.valid && setFilters({ until: input.value })
          }
        />
      </FilterBar>
      <PagedTable
        label="Audit trail"
        paged={paged}
        columns={[
          {
            header: 'What',
            cell: (row) => (
              <TwoLines below={aboutOf(row)}>
                <Anchor
                  component="button"
                  inherit
                  ta="left"
                  onClick={() => showEntry(row, aboutOf(row))}
                >
                  {inWords(row.action)}
                </Anchor>
              </TwoLines>
            ),
          },
          {
            header: 'Changed',
            from: 'md',
            cell: (row) =>
              row.before &&
              row.after &&
              changesIn(row)
                .map(({ field }) => inWords(field))
                .join(', '),
          },
          {
            header: 'Who and when',
            cell: (row) => (
              <TwoLines below={formatInstant(row.occurred_at)}>{actorOf(row)}</TwoLines>
            ),
          },
        ]}
        empty={<Empty title="Nothing to show" />}
      />
    </Panel>
  );
}

function actorOf({ actor, actor_name: name }: Entry): string {
  if (name === null) return ACTORS[actor] ?? actor;
  return actor.startsWith('key:') ? `${name} (key)` : name;
}

function changesIn({ before, after }: Entry): { field: string; before: string; after: string }[] {
  const show = (value: unknown): string =>
    typeof value === 'string'
      ? value
      : value === undefined || value === null
        ? '–'
        : JSON.stringify(value, null, 1);
  return Object.keys({ ...before, ...after })
    .map((field) => ({ field, before: show(before?.[field]), after: show(after?.[field]) }))
    .filter((change) => change.before !== change.after);
}

function showEntry(entry: Entry, about: string): void {
  modals.open({
    title: inWords(entry.action),
    size: 'lg',
    children: (
      <Stack>
        <Facts
          facts={{
            About: about || entry.subject_id,
            Who: actorOf(entry),
            When: formatInstant(entry.occurred_at),
          }}
        />
        <DataTable
          label="Values"
          rows={changesIn(entry)}
          empty={null}
          columns={[
            { header: 'Field', cell: (row) => inWords(row.field) },
            entry.before !== null && {
              header: 'Before',
              cell: (row) => <span className="wraps">{row.before}</span>,
            },
            entry.after !== null && {
              header: 'After',
              cell: (row) => <span className="wraps">{row.after}</span>,
            },
          ]}
        />
      </Stack>
    ),
  });
}
