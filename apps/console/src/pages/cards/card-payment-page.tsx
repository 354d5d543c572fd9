import { Alert, Anchor, Badge, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { asSentence } from '../../api/api-error';
import { api, bodyOf } from '../../api/client';
import { refreshAll } from '../../api/query-client';
import { useAction } from '../../api/use-action';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatInstant } from '../../format/dates';
import { inWords } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { DataTable } from '../../ui/data-table';
import { Facts, Page, Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import type { CardPayment } from './card';
import { CardPaymentStatus, purposeOf } from './card-status';

const ENTRY_NAMES = {
  payment: 'Payment',
  card_refund: 'Refund',
  card_refund_failed: 'Refund failed',
  dispute: 'Dispute',
  dispute_won: 'Dispute won',
};
const TAKES_BACK = ['card_refund', 'dispute'];

function isUnderWay({ status, entries }: CardPayment): boolean {
  return status === 'pending' || entries[0]?.state === 'waiting';
}

/** Also where a payer comes back to from Stripe, perhaps before Stripe's notice has arrived. */
export function CardPaymentPage(): ReactNode {
  const { id = '' } = useParams();
  const may = useMay();
  const params = { path: { id } };
  const query = useQuery({
    queryKey: ['card-payment', id],
    queryFn: () => bodyOf(api.GET('/api/v1/card-payments/{id}', { params })),
    refetchInterval: ({ state }) => (state.data && isUnderWay(state.data) ? 2_000 : false),
  });
  const check = useAction(() => api.POST('/api/v1/card-payments/{id}/check', { params }), {
    done: 'Up to date with Stripe',
  });
  const isWaiting = query.data ? isUnderWay(query.data) : null;
  useEffect(() => {
    // If asking fails, the server asks again by itself.
    if (isWaiting && may.payByCard)
      api
        .POST('/api/v1/card-payments/{id}/check', { params: { path: { id } } })
        .then(refreshAll, () => null);
    if (isWaiting === false) void refreshAll();
  }, [id, isWaiting, may.payByCard]);
  const advertiser = useAdvertiser(query.data?.advertiser_id);

  return (
    <Loaded query={query}>
      {(payment) => (
        <Page
          title="Card payment"
          badge={<CardPaymentStatus payment={payment} />}
          description={may.seeAll && advertiser?.name}
          back={
            may.seeAll
              ? { to: '/invoices/card-payments', label: 'Card payments' }
              : { to: `/advertisers/${payment.advertiser_id}/card`, label: 'Funds' }
          }
          actions={
            may.moveMoney ? (
              <Button variant="default" loading={check.isPending} onClick={() => check.mutate()}>
                Ask Stripe now
              </Button>
            ) : (
              !may.seeAll && <NextStep payment={payment} />
            )
          }
        >
          <Outcome payment={payment} />
          <Details payment={payment} />
          <Entries payment={payment} />
        </Page>
      )}
    </Loaded>
  );
}

function NextStep({ payment }: { payment: CardPayment }): ReactNode {
  const [to, label] = payment.save_card
    ? [`/advertisers/${payment.advertiser_id}/card`, 'Automatic top-up']
    : ['/campaigns', 'Your campaigns'];
  return (
    <Button component={Link} to={to}>
      {label}
    </Button>
  );
}

function Outcome({ payment }: { payment: CardPayment }): ReactNode {
  const { status, problem, failure, url, amount, currency, entries } = payment;
  if (problem) {
    return (
      <Alert color="red" title="Stripe has moved money that is not on the account">
        {asSentence(problem)} A refund of the payment at Stripe puts that right.
      </Alert>
    );
  }
  if (isUnderWay(payment)) {
    return (
      <Alert role="status" title="Waiting for the payment">
        It shows here as soon as Stripe confirms it, so do not pay twice.{' '}
        {url && (
          <Anchor href={url} inherit underline="always">
            Not paid yet? Open Stripe’s page.
          </Anchor>
        )}
      </Alert>
    );
  }
  if (status !== 'paid') {
    return (
      <Alert role="status" color="gray" title="The card was not charged">
        {failure}
      </Alert>
    );
  }
  const added = `${formatMoney(amount, currency)} was added to the account`;
  return entries.length === 1 && <Alert role="status" color="teal" title={added} />;
}

function Details({ payment }: { payment: CardPayment }): ReactNode {
  const { amount, currency, invoice_id: invoiceId, disputes } = payment;
  return (
    <Panel>
      <Facts
        facts={{
          For: invoiceId ? (
            <Anchor component={Link} to={`/invoices/${invoiceId}`} inherit>
              An invoice
            </Anchor>
          ) : (
            purposeOf(payment)
          ),
          Amount: formatMoney(amount, currency),
          Card: payment.card,
          Started: formatInstant(payment.created_at),
          Reference: payment.reference && <span className="wraps">{payment.reference}</span>,
          Disputes:
            disputes.length > 0
              ? disputes
                  .map(
                    ({ status, reason }) => `${inWords(reason)}: ${inWords(status).toLowerCase()}`,
                  )
                  .join(', ')
              : null,
          Mode: payment.test_mode ? <Badge color="orange">Test mode</Badge> : null,
        }}
      />
    </Panel>
  );
}

function Entries({ payment }: { payment: CardPayment }): ReactNode {
  if (payment.entries.length < 2) return null;
  return (
    <Panel
      title="Refunds and disputes"
      description={`${formatMoney(payment.net_amount, payment.currency)} of the payment is kept.`}
    >
      <DataTable
        label="Refunds and disputes"
        rows={payment.entries}
        columns={[
          {
            header: 'Movement',
            cell: (row) => (
              <TwoLines below={formatInstant(row.occurred_at)}>{ENTRY_NAMES[row.kind]}</TwoLines>
            ),
          },
          { header: 'Reason', from: 'md', cell: (row) => row.reason && inWords(row.reason) },
          { header: 'Ledger', from: 'sm', cell: (row) => inWords(row.state) },
          {
            header: 'Amount',
            numeric: true,
            cell: ({ kind, amount, currency }) =>
              formatMoney(TAKES_BACK.includes(kind) ? `-${amount}` : amount, currency),
          },
        ]}
        empty={null}
      />
    </Panel>
  );
}
