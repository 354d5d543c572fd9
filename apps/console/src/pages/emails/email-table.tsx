import { Anchor, Badge, Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { useEmailIsOn } from '../../api/use-email';
import { inScreenWords } from '../../api/wording';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { useMay } from '../../session/session';
import { DataTable } from '../../ui/data-table';
import { openDialog } from '../../ui/dialog';
import { Facts } from '../../ui/page';
import { PagedTable, type Paged } from '../../ui/paged-table';
import { TwoLines } from '../../ui/two-lines';

export type Email = Schemas['EmailResponse'];

export const KIND_NAMES: Record<Email['kind'], string> = {
  invoice: 'Invoice',
  credit_note: 'Credit note',
  reminder: 'Reminder',
  receipt: 'Receipt',
  funds_low: 'Low funds',
  funds_spent: 'No funds',
  top_up_stopped: 'Top-up stopped',
  top_up_limit: 'Top-up limit',
  invitation: 'Invitation',
  password_reset: 'Forgotten password',
};

const COLORS = { pending: 'yellow', sent: 'teal', failed: 'red', cancelled: 'gray' };

export function isUnderWay({ status }: Email): boolean {
  return status === 'pending';
}

export function EmailTable({ paged, empty }: { paged: Paged<Email>; empty: ReactNode }): ReactNode {
  const isEmailOn = useEmailIsOn();
  const mayResend = useMay().moveMoney && isEmailOn === true;
  const advertisers = useAdvertisers(paged.rows);
  const resend = useAction(
    ({ id }: Email) => api.POST('/api/v1/emails/{id}/resend', { params: { path: { id } } }),
    { done: 'Email queued' },
  );
  return (
    <PagedTable
      label="Emails"
      paged={paged}
      columns={[
        {
          header: 'Email',
          width: 200,
          cell: (row) => (
            <TwoLines below={formatInstant(row.created_at)}>
              <Anchor component="button" inherit ta="left" onClick={() => showEmail(row)}>
                {titleOf(row)}
              </Anchor>
            </TwoLines>
          ),
        },
        {
          header: 'To',
          cell: ({ advertiser_id: id, to }) => {
            const name = advertisers.get(id ?? '')?.name;
            return name === undefined ? (
              <span className="wraps">{to}</span>
            ) : (
              <TwoLines below={to}>
                <Anchor component={Link} to={`/advertisers/${id ?? ''}`} inherit>
                  {name}
                </Anchor>
              </TwoLines>
            );
          },
        },
        {
          header: 'Status',
          cell: ({ status, detail }) => (
            <TwoLines below={detail && inScreenWords(detail)}>
              <Badge color={COLORS[status]}>{inWords(status)}</Badge>
            </TwoLines>
          ),
        },
        mayResend && {
          header: 'Actions',
          hideHeader: true,
          numeric: true,
          cell: (row) => (
            <Button
              variant="default"
              size="compact-xs"
              disabled={resend.isPending}
              onClick={() => resend.mutate(row)}
            >
              {row.status === 'pending' ? 'Try now' : 'Send again'}
            </Button>
          ),
        },
      ]}
      empty={empty}
    />
  );
}

function titleOf({ kind, about_name: name }: Email): string {
  const isAboutDocument = ['invoice', 'credit_note', 'reminder'].includes(kind);
  return isAboutDocument && name !== null ? `${KIND_NAMES[kind]} ${name}` : KIND_NAMES[kind];
}

function showEmail(email: Email): void {
  openDialog(
    titleOf(email),
    <Stack>
      <Facts
        facts={{
          Subject: email.subject,
          About: email.about_name,
          Status: inWords(email.status),
          Detail: email.detail && inScreenWords(email.detail),
          'Next try': email.next_attempt_at && formatInstant(email.next_attempt_at),
        }}
      />
      <DataTable
        label="Tries"
        rows={email.attempts}
        empty={null}
        columns={[
          { header: 'Tried', cell: (row) => formatInstant(row.at) },
          { header: 'To', cell: (row) => <span className="wraps">{row.to}</span> },
          {
            header: 'Result',
            cell: (row) => <span className="wraps">{row.error ?? 'Sent'}</span>,
          },
        ]}
      />
    </Stack>,
    { size: 'lg', closeOnClickOutside: true },
  );
}
