import type { ReactNode } from 'react';
import { api, type Schemas } from '../../api/client';
import { formatDate, formatInstant } from '../../format/dates';
import { formatCount } from '../../format/numbers';
import type { Column } from '../../ui/data-table';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';

type Statement = Schemas['BankStatementResponse'];

export function daysOf({
  first_day,
  last_day,
}: Pick<Statement, 'first_day' | 'last_day'>): string | null {
  if (!first_day || !last_day) return null;
  return [...new Set([first_day, last_day])].map(formatDate).join(' to ');
}

function count(
  header: string,
  field: 'booked' | 'recorded' | 'unmatched' | 'duplicates',
): Column<Statement> {
  return { header, numeric: true, cell: (row) => formatCount(row[field]) };
}

export function StatementList(): ReactNode {
  const paged = usePaged(['statements'], (query) =>
    api.GET('/api/v1/bank-statements', { params: { query } }),
  );
  return (
    <PagedPanel
      title="Statements"
      description="Each file that brought new lines, and what became of them at the import."
      paged={paged}
      empty={<Empty title="No statements yet">Upload CAMT.053 or CSV from your bank.</Empty>}
      columns={[
        { header: 'File', cell: (row) => <TwoLines below={daysOf(row)}>{row.name}</TwoLines> },
        { header: 'Imported', from: 'md', cell: (row) => formatInstant(row.created_at) },
        count('Booked', 'booked'),
        { ...count('Typed in before', 'recorded'), from: 'sm' },
        count('Unmatched', 'unmatched'),
        { ...count('Imported before', 'duplicates'), from: 'sm' },
      ]}
    />
  );
}
