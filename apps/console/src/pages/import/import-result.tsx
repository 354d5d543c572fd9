import { Alert, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { asSentence } from '../../api/api-error';
import { inScreenWords } from '../../api/wording';
import { inWords } from '../../format/names';
import { counted, formatCount, formatMoney } from '../../format/numbers';
import { LongTable } from '../../ui/long-table';
import { Facts } from '../../ui/page';
import type { Result } from './upload';

export function ImportResult({ result }: { result: Result }): ReactNode {
  const { dry_run: isDryRun, rejected, rejected_rows: rows } = result;
  const ifAny = (count = 0): string | null => (count > 0 ? formatCount(count) : null);
  return (
    <>
      <Text fw={600} role="status">
        {isDryRun ? 'This is a dry run. Nothing is saved yet.' : 'The file is imported.'}
      </Text>
      <Facts
        facts={{
          [isDryRun ? 'To be created' : 'Created']: formatCount(result.created),
          [isDryRun ? 'To be updated' : 'Updated']: ifAny(result.updated),
          Unchanged: ifAny(result.unchanged),
          'Left out, with no amount': ifAny(result.zero),
          'Left out, as they were voided': ifAny(result.voided),
          Refused: formatCount(rejected),
          'Prepaid, for advertisers to spend': sums(result.prepaid),
          'Due on invoices': sums(result.due),
        }}
      />
      {result.notes.map((note) => (
        <Text key={note} size="sm" className="wraps">
          {inScreenWords(note)}
        </Text>
      ))}
      {rejected > 0 && (
        <>
          <Alert
            color="yellow"
            title={`${counted(rejected, 'row')} ${isDryRun ? 'would be' : rejected === 1 ? 'was' : 'were'} refused`}
          >
            {result.remedies.map((remedy) => `${inScreenWords(remedy)} `)}
            You can import the others and upload the mended file later: rows that are in already
            change nothing.
            {rows.length < rejected && ` Only the first ${formatCount(rows.length)} are listed.`}
          </Alert>
          <LongTable
            label="Refused rows"
            rows={rows.map(({ id, ...row }) => ({ ...row, name: id }))}
            columns={[
              { header: 'Line', width: 64, cell: (row) => row.line },
              {
                header: 'Row',
                width: 160,
                from: 'sm',
                cell: (row) => <span className="wraps">{row.name}</span>,
              },
              { header: 'Refused as', from: 'sm', cell: (row) => inWords(row.reason) },
              {
                header: 'Why',
                cell: (row) => (
                  <span className="wraps">{asSentence(inScreenWords(row.detail))}</span>
                ),
              },
            ]}
            empty={null}
          />
        </>
      )}
    </>
  );
}

function sums(byCurrency: Result['prepaid'] = {}): string | null {
  const shown = Object.entries(byCurrency as Record<string, string>).map(([currency, amount]) =>
    formatMoney(amount, currency),
  );
  return shown.length > 0 ? shown.join(', ') : null;
}
