import { Button, Checkbox, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { bodyOf } from '../../api/client';
import { notifyFailed } from '../../api/use-action';
import type { Column } from '../../ui/data-table';
import { FilterBar, SearchInput } from '../../ui/inputs';
import { PagedTable, usePaged, type Paged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { useFilters } from '../../ui/use-filters';
import { countItems, NOTHING, type Item, type Selected } from './item';

/** The most that the API takes for one campaign. */
const MAX_SELECTED = 5_000;

export interface ItemSelection {
  value: Selected;
  onChange: (selected: Selected) => void;
  /** What can be done with the selected items. */
  actions?: ReactNode;
}

type ReadItems<Row> = (query: {
  search?: string;
  limit: number;
  cursor?: string;
  order: 'asc';
}) => Promise<{ data?: { data: Row[]; next_cursor: string | null } }>;

interface ItemSearch<Row> {
  paged: Paged<Row>;
  search: string | undefined;
  setSearch: (search: string) => void;
  /** Every match, on whichever page. */
  readAll: () => Promise<Row[]>;
}

export function useItemSearch<Row>(key: [string, string], read: ReadItems<Row>): ItemSearch<Row> {
  const [{ item_search: search }, setFilters] = useFilters('item_search');
  const paged = usePaged(
    [...key, search],
    ({ cursor }) => read({ search, cursor, limit: 10, order: 'asc' }),
    { preventScrollReset: true },
  );
  const readAll = async (): Promise<Row[]> => {
    const rows: Row[] = [];
    let cursor: string | undefined;
    do {
      const page = await bodyOf(read({ search, cursor, limit: 200, order: 'asc' }));
      if (rows.push(...page.data) > MAX_SELECTED)
        throw new Error(`At most ${countItems(MAX_SELECTED)} can be selected. Narrow the search`);
      cursor = page.next_cursor ?? undefined;
    } while (cursor);
    return rows;
  };
  return { paged, search, setSearch: (text) => setFilters({ item_search: text }), readAll };
}

interface ItemListProps<Row> {
  items: ItemSearch<Row>;
  columns: readonly Column<Row>[];
  selection?: ItemSelection;
  /** For a list that is empty without a search. */
  empty: ReactNode;
  filters?: ReactNode;
}

/** Items with a search, pages and, given a `selection`, a checkbox each. */
export function ItemList<Row extends Item>({
  items,
  columns,
  selection,
  empty,
  filters,
}: ItemListProps<Row>): ReactNode {
  const { paged, search, setSearch, readAll } = items;
  const hasAnyToSelect = !!paged.rows?.length || !!selection?.value.size;
  return (
    <div>
      <FilterBar>
        <SearchInput label="Search items" value={search} onSearch={setSearch} />
        {filters}
      </FilterBar>
      {selection && hasAnyToSelect && (
        <SelectionBar selection={selection} readAll={readAll} isSearching={!!search} />
      )}
      <PagedTable
        label="Items"
        paged={paged}
        columns={[!!selection && checkboxes(selection), ...columns]}
        empty={search ? <Empty title="No item matches" /> : empty}
      />
    </div>
  );
}

function withItems(selected: Selected, items: readonly Item[]): Selected {
  return new Map([...selected, ...items.map(({ item, name }) => [item, name] as const)]);
}

function checkboxes({ value, onChange }: ItemSelection): Column<Item> {
  const toggle = (row: Item): void =>
    onChange(
      value.has(row.item)
        ? new Map([...value].filter(([item]) => item !== row.item))
        : withItems(value, [row]),
    );
  return {
    header: 'Selected',
    hideHeader: true,
    width: 1,
    cell: (row) => (
      <Checkbox aria-label={row.name} checked={value.has(row.item)} onChange={() => toggle(row)} />
    ),
  };
}

function SelectionBar({
  selection: { value, onChange, actions },
  readAll,
  isSearching,
}: {
  selection: ItemSelection;
  readAll: () => Promise<Item[]>;
  isSearching: boolean;
}): ReactNode {
  const selectAll = useMutation({
    mutationFn: readAll,
    onSuccess: (items) => onChange(withItems(value, items)),
    onError: notifyFailed,
  });
  return (
    <Group gap="xs" mb="sm">
      <Text size="sm" role="status">
        {countItems(value.size)} selected
      </Text>
      <Button
        variant="default"
        size="xs"
        loading={selectAll.isPending}
        onClick={() => selectAll.mutate()}
      >
        {isSearching ? 'Select all matches' : 'Select all'}
      </Button>
      {value.size > 0 && (
        <>
          <Button variant="default" size="xs" onClick={() => onChange(NOTHING)}>
            Select none
          </Button>
          {actions}
        </>
      )}
    </Group>
  );
}
