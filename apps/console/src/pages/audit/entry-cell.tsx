import { Anchor, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatInstant } from '../../format/dates';
import { DataTable } from '../../ui/data-table';
import { closeDialog, openDialog } from '../../ui/dialog';
import { Facts } from '../../ui/page';
import { TwoLines } from '../../ui/two-lines';
import { changesIn, editsIn } from './changes';
import { actorOf, type Entry } from './entry';
import { sentenceOf } from './sentences';

const LISTED_EDITS = 4;

export function EntryCell({ entry }: { entry: Entry }): ReactNode {
  const edits = editsIn(entry);
  const open = (): void =>
    openDialog('Audit trail entry', <EntryDetails entry={entry} />, {
      size: 'lg',
      closeOnClickOutside: true,
    });
  return (
    <TwoLines
      below={
        <>
          {edits.slice(0, LISTED_EDITS).map((edit) => (
            <div key={edit}>{edit}</div>
          ))}
          {edits.length > LISTED_EDITS && <div>And {edits.length - LISTED_EDITS} more</div>}
          <Text inherit hiddenFrom="sm">
            {formatInstant(entry.occurred_at)}
          </Text>
        </>
      }
    >
      <Anchor component="button" inherit ta="left" onClick={open}>
        {sentenceOf(entry)}
      </Anchor>
    </TwoLines>
  );
}

function EntryDetails({ entry }: { entry: Entry }): ReactNode {
  const isEdit = entry.before !== null && entry.after !== null;
  const cell = (value: string | null): ReactNode => (
    <span className="wraps">{value ?? 'None'}</span>
  );
  return (
    <Stack>
      <Text className="wraps">{sentenceOf(entry)}.</Text>
      <Facts facts={{ Who: actorOf(entry), When: formatInstant(entry.occurred_at) }} />
      <DataTable
        label="Values"
        rows={changesIn(entry)}
        empty={null}
        columns={[
          { header: 'Detail', cell: (row) => cell(row.label) },
          entry.before !== null && { header: 'Before', cell: (row) => cell(row.before) },
          entry.after !== null && {
            header: isEdit ? 'After' : 'Value',
            cell: (row) => cell(row.after),
          },
        ]}
      />
      {entry.subject_type === 'campaign' && (
        <Anchor
          component={Link}
          to={`/settings/audit?campaign=${entry.subject_id}`}
          size="sm"
          onClick={closeDialog}
        >
          All entries about this campaign
        </Anchor>
      )}
    </Stack>
  );
}
