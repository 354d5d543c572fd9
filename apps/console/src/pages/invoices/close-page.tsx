import { Alert, Anchor, Button, Stack } from '@mantine/core';
import { modals } from '@mantine/modals';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { ApiError, asSentence } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { notifyDone, useAction } from '../../api/use-action';
import { useAdvertisers } from '../../api/use-advertisers';
import { formatDate, formatMonth } from '../../format/dates';
import { sum } from '../../format/decimal';
import { counted, formatCount, formatMoney } from '../../format/numbers';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { confirm } from '../../ui/confirm';
import { FilterBar } from '../../ui/inputs';
import { LongTable } from '../../ui/long-table';
import { Page, Panel, Stat, Stats } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';
import { HeldPanel } from './held-panel';
import { InvoiceSheet } from './invoice-sheet';
import { monthsAgo, MonthSelect } from './month-select';
import { PreviewWarnings } from './preview-warnings';

type Run = Schemas['InvoiceRunResponse'];

const MAX_FAILURES_SHOWN = 20;
const SKIPS: Record<Schemas['SkipResponse']['reason'], string> = {
  month_not_ended: 'the month has not ended in their time zone',
  already_closed: 'the month is already closed',
  nothing_billed: 'nothing was billed',
  details_missing: 'details are missing',
};

export function ClosePage(): ReactNode {
  const navigate = useNavigate();
  const [{ month = monthsAgo(1), advertiser }, setFilters] = useFilters('month', 'advertiser');
  // A name that is typed and not picked would otherwise close the month for everybody.
  const [isUnpicked, setUnpicked] = useState(false);
  const run = (dryRun: boolean): Promise<Run> =>
    bodyOf(
      api.POST('/api/v1/invoice-runs', {
        body: { month, advertiser_id: advertiser, dry_run: dryRun },
      }),
    );
  const preview = useQuery({
    queryKey: ['invoice-preview', month, advertiser],
    queryFn: () => run(true),
    // Not refetched on focus, because a preview is as costly as a close, and never cached, because
    // an old one must not be approved.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const close = useAction(() => run(false), {
    onDone: ({ issued, held, failed }) => {
      notifyDone(`${counted(issued, 'invoice')} issued`);
      return held + failed === 0 && navigate('/invoices');
    },
  });
  const { issued = 0, skips = [] } = preview.data ?? {};
  const hasWork = issued > 0 || skips.some(({ reason }) => reason === 'nothing_billed');
  const ask = (): void =>
    confirm({
      title: `Close ${formatMonth(month)}?`,
      text: `This issues ${counted(issued, 'invoice')}, and closes earlier months that are still open. It cannot be undone: late events go on the next invoice, and only a credit note corrects one.`,
      action: 'Close and issue',
      onConfirm: () => close.mutate(),
    });
  const needsSeller =
    preview.error instanceof ApiError && preview.error.problem.code === 'seller_not_set';
  return (
    <Page
      title="Close a month"
      description="This is a preview. Nothing is issued until you close the month."
      back={{ to: '/invoices', label: 'Invoices' }}
      actions={
        <Button disabled={!hasWork || isUnpicked} loading={close.isPending} onClick={ask}>
          Close {formatMonth(month)}
        </Button>
      }
    >
      <FilterBar>
        <MonthSelect
          label="Month"
          value={month}
          onChange={(chosen) => setFilters({ month: chosen })}
        />
        <AdvertiserPicker
          label="Advertiser"
          placeholder="All advertisers"
          clearable
          value={advertiser}
          onChange={(id) => setFilters({ advertiser: id })}
          onUnpickedChange={setUnpicked}
        />
      </FilterBar>
      {close.data && (
        <Failures run={close.data} title="These stayed open. Close the month again for them." />
      )}
      {needsSeller ? (
        <Panel>
          <Empty
            title="Invoices need a seller"
            action={
              <Button component={Link} to="/settings">
                Set the seller
              </Button>
            }
          >
            Enter your company’s name and address first.
          </Empty>
        </Panel>
      ) : (
        <Loaded query={preview}>{(loaded) => <Preview run={loaded} month={month} />}</Loaded>
      )}
    </Page>
  );
}

function Preview({ run, month }: { run: Run; month: string }): ReactNode {
  const currencies = [...new Set(run.invoices.map(({ currency }) => currency))].sort();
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
      {currencies.length > 0 && (
        <Stats>
          {currencies.map((currency) => {
            const totals = run.invoices
              .filter((invoice) => invoice.currency === currency)
              .map(({ total }) => total);
            return (
              <Stat
                key={currency}
                label={`Total in ${currency}`}
                value={formatMoney(sum(totals), currency)}
              >
                {counted(totals.length, 'invoice')}, with tax
              </Stat>
            );
          })}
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
  modals.open({
    title: 'Preview',
    size: 'xl',
    children: <InvoiceSheet content={draft} facts={facts} />,
  });
}

function Failures({ run, title }: { run: Run; title: string }): ReactNode {
  const shown = run.failures.slice(0, MAX_FAILURES_SHOWN);
  const advertisers = useAdvertisers(shown);
  if (run.failed === 0) return null;
  return (
    <Alert color="red" title={title}>
      <Stack gap={4}>
        {shown.map(({ advertiser_id: id, error }) => (
          <div key={id}>
            <strong>{advertisers.get(id)?.name ?? id}</strong>: {asSentence(error.detail)}
          </div>
        ))}
        {run.failed > shown.length && `And ${formatCount(run.failed - shown.length)} more.`}
      </Stack>
    </Alert>
  );
}
