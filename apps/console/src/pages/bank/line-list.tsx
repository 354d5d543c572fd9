import { Button, Group, Text } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { api, useApi } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { inWords } from '../../format/names';
import { openDialog } from '../../ui/dialog';
import { FilterBar, SearchInput } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';
import { AssignForm } from './assign-form';
import { AMOUNT, labelOf, TRANSFER, type Line } from './line';
import { IgnoreForm, ReopenForm } from './line-forms';
import { Parts } from './line-parts';

type Status = 'unmatched' | 'booked' | 'ignored';

const PATH = '/api/v1/bank-lines';
const POLL_MS = 3_000;
/** As many as one request for advertisers may name. */
const MAX_NAMED = 200;

export function LineList({ status }: { status: Status }): ReactNode {
  const [{ search }, setFilters] = useFilters('search');
  const isBooking = useIsBooking();
  const paged = usePaged(['lines', status, search, isBooking], (page) =>
    api.GET(PATH, { params: { query: { ...page, status, search } } }),
  );
  const advertisers = useAdvertisers(paged.rows?.flatMap(({ parts }) => parts).slice(0, MAX_NAMED));
  const empty =
    status === 'unmatched' && !search ? (
      <Empty title="Nothing is unmatched" icon={IconCircleCheck} color="teal" />
    ) : (
      <Empty title="No lines" />
    );
  return (
    <Panel>
      <FilterBar>
        <SearchInput
          label="Search text or payer"
          value={search}
          onSearch={(text) => setFilters({ search: text })}
        />
      </FilterBar>
      {isBooking && (
        <Text size="sm" role="status" mb="sm">
          Some payments are still being booked.
        </Text>
      )}
      <PagedTable
        label={`${inWords(status)} lines`}
        paged={paged}
        empty={empty}
        columns={[
          TRANSFER,
          status === 'booked'
            ? { header: 'Booked to', cell: (line) => <Parts {...{ line, advertisers }} /> }
            : { header: 'Why', from: 'sm', cell: (line) => <Why line={line} /> },
          AMOUNT,
          {
            header: 'Actions',
            hideHeader: true,
            numeric: true,
            width: 150,
            cell: (line) => <Actions line={line} />,
          },
        ]}
      />
    </Panel>
  );
}

/** A long statement goes on being booked in the background. */
function useIsBooking(): boolean {
  const { data } = useApi(
    'get',
    PATH,
    { params: { query: { status: 'booking', limit: 1 } } },
    { refetchInterval: ({ state }) => (state.data?.data.length ? POLL_MS : false) },
  );
  return Boolean(data?.data.length);
}

function Why({ line: { status, reason, explanation, note } }: { line: Line }): ReactNode {
  const below = status === 'ignored' ? note : [explanation, note].filter(Boolean).join(' ');
  return <TwoLines below={below}>{inWords(reason ?? '')}</TwoLines>;
}

function Actions({ line }: { line: Line }): ReactNode {
  const button = (label: string, form: ReactNode): ReactNode => (
    <Button
      variant="default"
      size="compact-xs"
      aria-label={`${label} ${labelOf(line)}`}
      onClick={() => openDialog(`${label} this line`, form)}
    >
      {label}
    </Button>
  );
  if (line.status !== 'unmatched') return button('Reopen', <ReopenForm line={line} />);
  return (
    <Group gap={6} justify="flex-end">
      {button('Assign', <AssignForm line={line} />)}
      {button('Ignore', <IgnoreForm line={line} />)}
    </Group>
  );
}
