import { Alert, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { codeOf, mayHaveWorked } from '../../api/api-error';
import { api, bodyOf, type Schemas } from '../../api/client';
import { asHarmless } from '../../api/harmless';
import { notifyDone, notifyUnchanged, useAction } from '../../api/use-action';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatMonth } from '../../format/dates';
import { counted } from '../../format/numbers';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import { Allowed } from '../../ui/allowed';
import { confirm } from '../../ui/confirm';
import { useIsOnScreen } from '../../ui/dialog';
import { FilterBar } from '../../ui/inputs';
import { Page, Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { useFilters } from '../../ui/use-filters';
import { monthsAgo, MonthSelect } from './month-select';
import { Failures, RunPreview, totalsOf, type Run } from './run-preview';

function run(body: Schemas['RunInvoicesRequest']): Promise<Run> {
  return bodyOf(api.POST('/api/v1/invoice-runs', { body }));
}

export function ClosePage(): ReactNode {
  return (
    <Allowed to="moveMoney">
      <CloseMonth />
    </Allowed>
  );
}

function CloseMonth(): ReactNode {
  const navigate = useNavigate();
  const isOnScreen = useIsOnScreen();
  const [{ month = monthsAgo(1), advertiser }, setFilters] = useFilters('month', 'advertiser');
  const named = useAdvertiser(advertiser);
  // A name that is typed and not picked would otherwise close the month for everybody.
  const [isUnpicked, setUnpicked] = useState(false);
  const scope = { month, advertiser_id: advertiser };
  const preview = useQuery({
    queryKey: ['invoice-preview', scope],
    queryFn: () =>
      run({ ...scope, dry_run: true }).catch(asHarmless('The preview could not be made')),
    // Not refetched on focus, because a preview is as costly as a close, and never cached, because
    // an old one would be refused.
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
  const close = useAction(run, {
    onDone: (result) => {
      report(result);
      return result.held + result.failed === 0 && isOnScreen() && navigate('/invoices');
    },
  });
  const isOfScope =
    close.variables?.month === month && close.variables.advertiser_id === advertiser;
  const canClose =
    !!preview.data && !preview.isFetching && !preview.error && hasWork(preview.data) && !isUnpicked;
  const ask = (shown: Run): void =>
    confirm({
      title: `Close ${formatMonth(month)}?`,
      text: effectOf(shown, advertiser ? (named?.name ?? 'one advertiser') : 'all advertisers'),
      action: 'Close and issue',
      onConfirm: () => close.mutate({ ...scope, preview_token: shown.preview_token }),
    });
  const needsSeller = codeOf(preview.error) === 'seller_not_set';
  return (
    <Page
      title="Close a month"
      description="This is a preview. Nothing is issued until you close the month."
      back={{ to: '/invoices', label: 'Invoices' }}
      actions={
        <Button
          disabled={!canClose}
          loading={close.isPending}
          onClick={() => preview.data && ask(preview.data)}
        >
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
      {isOfScope && close.error && <NotConfirmed error={close.error} />}
      {isOfScope && close.data && (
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
        <Loaded
          query={{
            ...preview,
            data: preview.isFetching || preview.error ? undefined : preview.data,
          }}
        >
          {(loaded) => <RunPreview run={loaded} month={month} />}
        </Loaded>
      )}
    </Page>
  );
}

function hasWork({ issued, skips }: Run): boolean {
  return issued > 0 || skips.some(({ reason }) => reason === 'nothing_billed');
}

function effectOf(preview: Run, whom: string): string {
  const totals = totalsOf(preview).map(({ total }) => total);
  const worth = totals.length > 0 ? ` (${totals.join(', ')})` : '';
  return `This issues ${counted(preview.issued, 'invoice')}${worth} for ${whom}, and closes earlier months that are still open. It cannot be undone: late events go on the next invoice, and only a credit note corrects one.`;
}

function report(result: Run): void {
  const issued = `${counted(result.issued, 'invoice')} issued`;
  if (result.failed > 0)
    notifyUnchanged(`${issued}. The month stays open for ${counted(result.failed, 'advertiser')}.`);
  else if (!hasWork(result)) notifyUnchanged('Nothing was left to close.');
  else notifyDone(result.issued > 0 ? issued : 'The month is closed. Nothing was billed in it.');
}

function NotConfirmed({ error }: { error: Error }): ReactNode {
  if (codeOf(error) === 'preview_outdated')
    return (
      <Alert color="yellow" title="Nothing was issued">
        The invoices have changed since the preview that you confirmed. Check the new one below, and
        close the month again.
      </Alert>
    );
  return (
    mayHaveWorked(error) && (
      <Alert color="yellow" title="The close got no answer">
        The new preview below lists only what is still to be issued. Closing again issues nothing
        twice.
      </Alert>
    )
  );
}
