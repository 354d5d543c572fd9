import { Table, VisuallyHidden } from '@mantine/core';
import type { ReactNode } from 'react';

export interface Column<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  /** Aligned to the right, and never wrapped. */
  numeric?: boolean;
  /** Left out on screens narrower than this. */
  from?: 'sm' | 'md' | 'lg';
  /** For a column of buttons. Screen readers still get the header. */
  hideHeader?: boolean;
  width?: number | string;
}

export interface DataTableProps<Row> {
  /** Names the table for screen readers. */
  label: string;
  columns: readonly (Column<Row> | false)[];
  rows: readonly Row[];
  empty: ReactNode;
}

function keyOf(row: object, index: number): string | number {
  return 'id' in row && typeof row.id === 'string' ? row.id : index;
}

export function DataTable<Row extends object>({
  label,
  columns,
  rows,
  empty,
}: DataTableProps<Row>): ReactNode {
  if (rows.length === 0) return empty;
  const shown = columns.filter((column) => column !== false);
  const styleOf = ({
    numeric,
    from,
  }: Column<Row>): { visibleFrom?: string; className?: string } => ({
    visibleFrom: from,
    className: numeric ? 'numeric' : undefined,
  });
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <Table aria-label={label} verticalSpacing="xs" highlightOnHover>
        <Table.Thead>
          <Table.Tr>
            {shown.map((column) => (
              <Table.Th key={column.header} scope="col" w={column.width} {...styleOf(column)}>
                {column.hideHeader ? (
                  <VisuallyHidden>{column.header}</VisuallyHidden>
                ) : (
                  column.header
                )}
              </Table.Th>
            ))}
          </Table.Tr>
        </Table.Thead>
        <Table.Tbody>
          {rows.map((row, index) => (
            <Table.Tr key={keyOf(row, index)}>
              {shown.map((column) => (
                <Table.Td key={column.header} {...styleOf(column)}>
                  {column.cell(row)}
                </Table.Td>
              ))}
            </Table.Tr>
          ))}
        </Table.Tbody>
      </Table>
    </div>
  );
}
