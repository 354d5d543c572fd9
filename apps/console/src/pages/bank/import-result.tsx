import { Alert, List, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { inWords } from '../../format/names';
import { counted, formatCount } from '../../format/numbers';
import { DataTable } from '../../ui/data-table';
import { Facts } from '../../ui/page';
import { AMOUNT, TRANSFER, type Line } from './line';
import { daysOf } from './statement-list';
import { inFormWords } from './table-options';

export type Result = Schemas['BankStatementImportResponse'];

const MAX_LINES = 50;
const MAX_REJECTED_ROWS = 10;

export function ImportResult({ result }: { result: Result }): ReactNode {
  const { dry_run: isPreview, rejected, waiting } = result;
  const lines = result.lines.slice(0, MAX_LINES);
  const advertisers = useAdvertisers(lines.flatMap(({ parts }) => parts));
  const outcomeOf = ({ parts: [part], reason }: Line): string => {
    if (!part) return inWords(reason ?? '');
    const name = advertisers.get(part.advertiser_id)?.name ?? 'Advertiser';
    return part.kind === 'recorded' ? `${name}, typed in before` : name;
  };
  const more = result.booked + result.recorded + result.unmatched - lines.length;
  const ifAny = (count: number): string | null => (count > 0 ? formatCount(count) : null);
  return (
    <>
      <Text size="sm" fw={600} role="status" className="wraps">
        {isPreview
          ? `Preview of ${result.name}. Nothing is booked yet.`
          : `Imported ${result.name}.`}
        {waiting > 0 && ` Booking goes on in the background for ${counted(waiting, 'line')}.`}
      </Text>
      <Facts
        facts={{
          Days: daysOf(result),
          [isPreview ? 'To be booked' : 'Booked']: formatCount(result.booked),
          Unmatched: formatCount(result.unmatched),
          'Typed in before': ifAny(result.recorded),
          'Imported before': ifAny(result.duplicates),
          'Debits passed over': ifAny(result.debits),
          'Pending at the bank': ifAny(result.pending),
        }}
      />
      {rejected > 0 && (
        <Alert color="red" title={`${counted(rejected, 'row')} cannot be read`}>
          <List size="sm" className="wraps">
            {result.rejected_rows.slice(0, MAX_REJECTED_ROWS).map(({ line, detail }) => (
              <List.Item key={line}>
                Line {line}: {inFormWords(detail)}
              </List.Item>
            ))}
          </List>
          Upload the file again once that is mended. Nothing is booked twice.
        </Alert>
      )}
      <DataTable
        label="New lines"
        rows={lines}
        columns={[TRANSFER, { header: 'Outcome', cell: outcomeOf }, AMOUNT]}
        empty={<Text size="sm">No line is new.</Text>}
      />
      {more > 0 && (
        <Text size="sm" c="dimmed">
          And {formatCount(more)} more.
        </Text>
      )}
    </>
  );
}
