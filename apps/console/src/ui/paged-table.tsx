import { Button, Group } from '@mantine/core';
import { IconChevronLeft, IconChevronRight } from '@tabler/icons-react';
import { hashKey, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { bodyOf } from '../api/client';
import { followChanges } from '../api/query-client';
import { DataTable, type DataTableProps } from './data-table';
import { Panel, type Titled } from './page';
import { Loaded } from './states';

const PAGE_SIZE = 25;
const UNDER_WAY_MS = 3_000;

interface ApiPage<Row> {
  data: Row[];
  next_cursor: string | null;
}

/** `More` is what a list's answer has besides its page. */
export interface Paged<Row, More = unknown> {
  query: UseQueryResult<ApiPage<Row> & More>;
  rows: Row[] | undefined;
  back: { label: string; go: () => void } | null;
  next: (() => void) | null;
}

interface PagedOptions<Row> {
  preventScrollReset?: boolean;
  /** While such a row is shown, the page is read again more often. */
  isUnderWay?: (row: Row) => boolean;
}

/**
 * One page of a list, newest first, with its cursor in the URL. `key` is the cache key: a name,
 * followed by every value that `read` depends on.
 */
export function usePaged<Row, More = unknown>(
  key: readonly [string, ...unknown[]],
  read: (page: {
    limit: number;
    cursor?: string;
    order: 'desc';
  }) => Promise<{ data?: ApiPage<Row> & More }>,
  { preventScrollReset, isUnderWay }: PagedOptions<Row> = {},
): Paged<Row, More> {
  const param = `${key[0]}_cursor`;
  const [params, setParams] = useSearchParams();
  const cursor = params.get(param) ?? undefined;
  // Cursors lead only forwards, so the way back is kept with the browser's history.
  const trail = (useLocation().state as Record<string, string[] | undefined> | null)?.[param] ?? [];
  const query = useQuery<ApiPage<Row> & More>({
    queryKey: [...key, cursor],
    queryFn: () => bodyOf(read({ limit: PAGE_SIZE, cursor, order: 'desc' })),
    // eslint-disable-next-line no-restricted-syntax -- Only another page of the same list stands in, faded.
    placeholderData: (rows, last) =>
      last && hashKey(last.queryKey.slice(0, -1)) === hashKey(key) ? rows : undefined,
    refetchInterval: (list) =>
      isUnderWay && list.state.data?.data.some(isUnderWay) ? UNDER_WAY_MS : followChanges(list),
  });

  const goTo = (target: string | undefined, before: string[]): void => {
    const changed = new URLSearchParams(params);
    if (target) changed.set(param, target);
    else changed.delete(param);
    setParams(changed, { state: { [param]: before }, preventScrollReset });
  };
  const nextCursor = query.data?.next_cursor;
  const label = trail.length > 0 ? 'Previous' : 'First page';
  return {
    query,
    rows: query.data?.data,
    back: cursor ? { label, go: () => goTo(trail.at(-1), trail.slice(0, -1)) } : null,
    next: nextCursor ? () => goTo(nextCursor, [...trail, cursor ?? '']) : null,
  };
}

type PagedTableProps<Row> = { paged: Paged<Row> } & Omit<DataTableProps<Row>, 'rows'>;

/** A panel that holds one list. */
export function PagedPanel<Row extends object>({
  title,
  description,
  actions,
  ...table
}: Titled & Omit<PagedTableProps<Row>, 'label'>): ReactNode {
  return (
    <Panel title={title} description={description} actions={actions}>
      <PagedTable label={title} {...table} />
    </Panel>
  );
}

export function PagedTable<Row extends object>({
  paged: { query, back, next },
  ...table
}: PagedTableProps<Row>): ReactNode {
  return (
    <div aria-busy={query.isPlaceholderData} className="fades-while-busy">
      <Loaded query={query}>{({ data }) => <DataTable {...table} rows={data} />}</Loaded>
      {(back ?? next) && (
        <Group justify="flex-end" gap="xs" mt="md">
          <Button
            variant="default"
            size="xs"
            disabled={!back}
            onClick={back?.go}
            leftSection={<IconChevronLeft size={14} />}
          >
            {back?.label ?? 'Previous'}
          </Button>
          <Button
            variant="default"
            size="xs"
            disabled={!next}
            onClick={() => !query.isPlaceholderData && next?.()}
            rightSection={<IconChevronRight size={14} />}
          >
            Next
          </Button>
        </Group>
      )}
    </div>
  );
}
