import { Alert, Button, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import { api, bodyOf } from '../../api/client';
import { notifyDone, notifyUnchanged, useAction } from '../../api/use-action';
import { useEmailIsOn } from '../../api/use-email';
import { optionsOf } from '../../format/names';
import { useMay } from '../../session/session';
import { AdvertiserFilter } from '../../ui/advertiser-filter';
import { confirm } from '../../ui/confirm';
import { FilterBar } from '../../ui/inputs';
import { Panel } from '../../ui/page';
import { usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { oneOf, useFilters } from '../../ui/use-filters';
import { EmailTable, isUnderWay, KIND_NAMES, type Email } from './email-table';

/** What the overview counts. */
const RECENTLY_FAILED = 'failed_in_the_last_30_days';
const STATUSES = ['pending', 'sent', 'failed', RECENTLY_FAILED, 'cancelled'] as const;
const KINDS = Object.keys(KIND_NAMES) as Email['kind'][];
const ADMIN_KINDS = ['invitation', 'password_reset'];

export function EmailLog(): ReactNode {
  const may = useMay();
  const isEmailOn = useEmailIsOn();
  const [filters, setFilters] = useFilters('status', 'kind', 'advertiser');
  const status = oneOf(STATUSES, filters.status);
  const query = {
    ...(status === RECENTLY_FAILED ? { status: 'failed' as const, recent: true } : { status }),
    kind: oneOf(KINDS, filters.kind),
    advertiser_id: filters.advertiser,
  };
  const paged = usePaged(
    ['emails', query],
    (page) => api.GET('/api/v1/emails', { params: { query: { ...page, ...query } } }),
    { isUnderWay },
  );
  const kinds = KINDS.filter((kind) => may.administer || !ADMIN_KINDS.includes(kind));
  const isFiltered = Object.values(query).some(Boolean);
  return (
    <Panel
      title="Emails"
      description="What was sent, what waits and what failed."
      actions={may.moveMoney && isEmailOn && <ResendFailedButton />}
    >
      {isEmailOn === false && (
        <Alert color="yellow" mb="md">
          Email is off. It is turned on with the server’s settings SMTP_URL and ADTILL_MAIL_FROM.
        </Alert>
      )}
      <FilterBar>
        <Select
          label="Status"
          placeholder="Any"
          clearable
          clearButtonProps={{ 'aria-label': 'Any status' }}
          data={optionsOf(STATUSES)}
          value={status ?? null}
          onChange={(chosen) => setFilters({ status: chosen })}
        />
        <Select
          label="Kind"
          placeholder="Any"
          clearable
          clearButtonProps={{ 'aria-label': 'Any kind' }}
          data={kinds.map((value) => ({ value, label: KIND_NAMES[value] }))}
          value={query.kind ?? null}
          onChange={(kind) => setFilters({ kind })}
        />
        <AdvertiserFilter />
      </FilterBar>
      <EmailTable
        paged={paged}
        empty={<Empty title={isFiltered ? 'No email matches' : 'Nothing has been sent yet'} />}
      />
    </Panel>
  );
}

function ResendFailedButton(): ReactNode {
  const resend = useAction(() => bodyOf(api.POST('/api/v1/emails/resend-failed')), {
    onDone: ({ queued }) =>
      queued === 0
        ? notifyUnchanged('No email to an advertiser has failed')
        : notifyDone(queued === 1 ? 'One email queued' : `${queued} emails queued`),
  });
  const ask = (): void =>
    confirm({
      title: 'Send all failed emails again?',
      text: 'This covers every failed email to an advertiser, however old and whatever the filters. Each goes to the present billing email.',
      action: 'Send again',
      onConfirm: () => resend.mutate(),
    });
  return (
    <Button variant="default" loading={resend.isPending} onClick={ask}>
      Send all failed again
    </Button>
  );
}
