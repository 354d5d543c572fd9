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
  /** For figures that are compared down their columns: it scrolls sideways instead of stacking. */
  keepsColumns?: boolean;
}

/**
 * Marks a table that is wider than its frame, so that on a phone its cells stand below each other.
 * An amount that is cut off by the edge reads as a smaller one.
 */
function stackWhenTooWide(frame: HTMLDivElement): () => void {
  let width = 0;
  const fit = (): void => {
    // Columns are tried again only in a new width, so that a refresh does not move the page.
    if (frame.clientWidth !== width) frame.removeAttribute('data-stacked');
    width = frame.clientWidth;
    if (frame.scrollWidth > width) frame.setAttribute('data-stacked', '');
  };
  fit();
  // An observer must not resize what it observes within the same frame.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  for (const element of [frame, ...frame.children]) observer.observe(element);
  return () => observer.disconnect();
}

function keyOf(row: object, index: number): string | number {
  return 'id' in row && typeof row.id === 'string' ? row.id : index;
}

export function DataTable<Row extends object>({
  label,
  columns,
  rows,
  empty,
  keepsColumns,
}: DataTableProps<Row>): ReactNode {
  if (rows.length === 0) return empty;
  const shown = columns.filter((column) => column !== false);
  // It names the row, and needs no label when the cells are stacked.
  const main = shown.find(({ hideHeader, from, numeric }) => !hideHeader && !from && !numeric);
  const styleOf = ({
    numeric,
    from,
  }: Column<Row>): { visibleFrom?: string; className?: string } => ({
    visibleFrom: from,
    className: numeric ? 'numeric' : undefined,
  });
  return (
    <div
      ref={keepsColumns ? undefined : stackWhenTooWide}
      className="table-scroll"
      role="group"
      aria-label={label}
      tabIndex={0}
    >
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
                <Table.Td
                  key={column.header}
                  mod={{
                    main: column === main,
                    label: column !== main && !column.hideHeader && column.header,
                  }}
                  {...styleOf(column)}
                >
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
