import { Pagination } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { DataTable, type DataTableProps } from './data-table';

const PAGE_SIZE = 25;

/** Pages through rows that have all been fetched. */
export function LongTable<Row extends object>({ rows, ...table }: DataTableProps<Row>): ReactNode {
  const [wanted, setPage] = useState(1);
  const total = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.min(wanted, total);
  return (
    <>
      <DataTable {...table} rows={rows.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      <Pagination
        total={total}
        value={page}
        onChange={setPage}
        hideWithOnePage
        withControls={false}
        size="sm"
        mt="md"
      />
    </>
  );
}
