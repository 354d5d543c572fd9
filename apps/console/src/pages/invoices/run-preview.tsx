import { Alert, Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { asSentence } from '../../api/api-error';
import { inScreenWords } from '../../api/wording';
import type { Schemas } from '../../api/client';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatDate, formatMonth } from '../../format/dates';
import { sum } from '../../format/decimal';
import { counted, formatCount, formatMoney } from '../../format/numbers';
import { openDialog } from '../../ui/dialog';
import { LongTable } from '../../ui/long-table';
import { Panel, Stat, Stats } from '../../ui/page';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { HeldPanel } from './held-panel';
import { InvoiceSheet } from './invoice-sheet';
import { PreviewWarnings } from './preview-warnings';

export type Run = Schemas['InvoiceRunResponse'];

const MAX_FAILURES_SHOWN = 20;
const SKIPS: Record<Schemas['SkipResponse']['reason'], string> = {
  month_not_ended: 'the month has not ended in their time zone',
  already_closed: 'the month is already closed',
  nothing_billed: 'nothing was billed',
  details_missing: 'details are missing',
};

/** With tax, for each currency. */
export function totalsOf({ invoices }: Run): { currency: string; count: number; total: string }[] {
  return [...new Set(invoices.map(({ currency }) => currency))].sort().map((currency) => {
    const totals = invoices.filter((each) => each.currency === currency).map(({ total }) => total);
    return { currency, count: totals.length, total: formatMoney(sum(totals), currency) };
  });
}

export function RunPreview({ run, month }: { run: Run; month: string }): ReactNode {
  const skipped = Object.entries(SKIPS)
    .flatMap(([code, words]) => {
      const count = run.skips.filter(({ reason }) => reason === code).length;
      return count === 0 ? [] : `No invoice for ${counted(count, 'advertiser')}: ${words}.`;
    })
    .join(' ');
  return (
    <>
      <Failures run={run} title="These cannot be closed" />
      <HeldPanel skips={run.skips} month={month} />
      <PreviewWarnings warnings={run.warnings} />
      {run.issued > 0 && (
        <Stats>
          {totalsOf(run).map(({ currency, count, total }) => (
            <Stat key={currency} label={`Total in ${currency}`} value={total}>
              {counted(count, 'invoice')}, with tax
            </Stat>
          ))}
        </Stats>
      )}
      <Panel title="To be issued" description={run.issued > 0 && skipped}>
        <LongTable
          label="Invoices to be issued"
          rows={run.invoices}
          columns={[
            {
              header: 'Advertiser',
              cell: (row) => (
                <TwoLines below={formatMonth(row.month)}>
                  <Anchor
                    component="button"
                    inherit
                    fw={500}
                    ta="left"
                    onClick={() => showDraft(row)}
                  >
                    {row.buyer.legal_name}
                  </Anchor>
                </TwoLines>
              ),
            },
            {
              header: 'Subtotal',
              numeric: true,
              from: 'sm',
              cell: (row) => formatMoney(row.subtotal, row.currency),
            },
            {
              header: 'Tax',
              numeric: true,
              from: 'sm',
              cell: (row) => formatMoney(row.tax, row.currency),
            },
            { header: 'Total', numeric: true, cell: (row) => formatMoney(row.total, row.currency) },
            {
              header: 'Left to pay',
              numeric: true,
              from: 'sm',
              cell: (row) => formatMoney(row.amount_due, row.currency),
            },
          ]}
          empty={<Empty title="Nothing to invoice">{skipped}</Empty>}
        />
      </Panel>
    </>
  );
}

function showDraft(draft: Run['invoices'][number]): void {
  const facts = { Month: formatMonth(draft.month), Due: formatDate(draft.due_on) };
  const sheet = <InvoiceSheet content={draft} facts={facts} />;
  openDialog('Preview', sheet, { size: 'xl', closeOnClickOutside: true });
}

export function Failures({ run, title }: { run: Run; title: string }): ReactNode {
  const shown = run.failures.slice(0, MAX_FAILURES_SHOWN);
  const advertisers = useAdvertisers(shown);
  if (run.failed === 0) return null;
  return (
    <Alert color="red" title={title}>
      <Stack gap={4}>
        {shown.map(({ advertiser_id: id, error }) => (
          <div key={id}>
            <strong>{advertisers.get(id)?.name ?? id}</strong>:{' '}
            {asSentence(inScreenWords(error.detail))}
          </div>
        ))}
        {run.failed > shown.length && `And ${formatCount(run.failed - shown.length)} more.`}
      </Stack>
    </Alert>
  );
}
