import { useApi, type Schemas } from '../../api/client';
import { useAdvertisers, type Advertiser } from '../../api/use-advertisers';
import { addDays, formatDate } from '../../format/dates';
import { percentOf } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { useMe } from '../../session/session';
import type { Campaign } from '../campaigns/campaign';
import { useCardConcerns } from '../cards/use-card-concerns';
import { useSpend } from '../reports/spend';
import type { Concern } from './concern';

/** How many of the busiest campaigns are looked at, and as many of the newest. */
export const WATCHED = 100;

/** The most pressing come first. */
export function useConcerns(today: string): {
  data: Concern[] | undefined;
  error: unknown;
  refetch: () => unknown;
} {
  const busiest = useSpend({ from: addDays(today, -29), group_by: 'campaign', top: WATCHED });
  // Amounts in different currencies cannot be ranked against each other, but traffic can.
  const ids =
    busiest.data
      ?.toSorted((a, b) => b.impressions + b.clicks - a.impressions - a.clicks)
      .slice(0, WATCHED)
      .map((row) => row.campaign_id) ?? [];
  const active = { status: 'active', order: 'desc', limit: WATCHED } as const;
  const busy = useApi(
    'get',
    '/api/v1/campaigns',
    { params: { query: { ...active, ids: ids.sort().join() } } },
    { enabled: ids.length > 0 },
  );
  const newest = useApi('get', '/api/v1/campaigns', { params: { query: active } });
  // Pausing a suspended campaign must not hide its suspension.
  const paused = useApi('get', '/api/v1/campaigns', {
    params: { query: { ...active, status: 'paused' } },
  });
  const overdue = useApi('get', '/api/v1/invoices', {
    params: { query: { status: 'overdue', limit: 50 } },
  });

  const isOperator = useMe().advertiser_id === null;
  // Not among `queries`: the overview is of use without it, as when activity is down.
  const failedEmails = useApi(
    'get',
    '/api/v1/emails',
    { params: { query: { status: 'failed', order: 'desc', limit: 1 } } },
    { enabled: isOperator },
  );

  const cardConcerns = useCardConcerns();

  const all = [...(busy.data?.data ?? []), ...(newest.data?.data ?? [])];
  const campaigns = [...new Map(all.map((campaign) => [campaign.id, campaign])).values()];
  const unfunded = campaigns.filter(({ delivery }) => delivery.reason === 'out_of_funds');
  const suspended = campaigns.filter((campaign) => campaign.advertiser_suspension);
  const advertisers = [...useAdvertisers([useMe(), ...unfunded, ...suspended]).values()];
  const concerns = [
    ...advertisers.flatMap((advertiser) => suspensionConcern(advertiser, '/advertisers')),
    ...[...campaigns, ...(paused.data?.data ?? [])].flatMap((campaign) =>
      suspensionConcern(campaign, '/campaigns'),
    ),
    ...advertisers
      .filter(({ id }) => unfunded.some((campaign) => campaign.advertiser_id === id))
      .map(({ id, name }) => ({
        subject: name,
        detail: 'Campaigns wait for a payment or credit',
        label: 'Out of funds',
        color: 'red',
        to: `/advertisers/${id}`,
      })),
    ...cardConcerns,
    ...(failedEmails.data?.data.flatMap((email) => emailConcern(email, today)) ?? []),
    ...(overdue.data?.data.map(overdueConcern) ?? []),
    ...campaigns.flatMap(budgetConcern),
  ];
  const queries = [busiest, busy, newest, paused, overdue];
  const error = queries.find((query) => query.error)?.error;
  return {
    data: error || queries.some((query) => query.isLoading) ? undefined : concerns,
    error,
    refetch: () =>
      Promise.all(queries.filter((query) => query.error).map((query) => query.refetch())),
  };
}

function suspensionConcern(
  { id, name, suspension }: Advertiser | Campaign,
  list: string,
): Concern[] {
  if (!suspension) return [];
  return [
    {
      subject: name,
      detail: suspension.reason,
      label: 'Suspended',
      color: 'red',
      to: `${list}/${id}`,
    },
  ];
}

/** Some failures are never mended, so only those of the last month ask for attention. */
function emailConcern(
  { detail, created_at: createdAt }: Schemas['EmailResponse'],
  today: string,
): Concern[] {
  if (createdAt < addDays(today, -29)) return [];
  return [
    {
      subject: 'Emails that were not sent',
      detail: detail ?? '',
      label: 'Failed',
      color: 'red',
      to: '/settings/emails?status=failed',
    },
  ];
}

function overdueConcern(invoice: Schemas['InvoiceResponse']): Concern {
  return {
    subject: `${invoice.number} · ${invoice.buyer.legal_name}`,
    detail: `${formatMoney(invoice.amount_due, invoice.currency)} was due on ${formatDate(invoice.due_on)}`,
    label: 'Overdue',
    color: 'red',
    to: `/invoices/${invoice.id}`,
  };
}

function budgetConcern({
  id,
  name,
  currency,
  delivery,
  budget_total: budget,
  budget_total_level: level,
  spend_total: spent,
}: Campaign): Concern[] {
  if (budget === null || level === 'ample') return [];
  if (delivery.reason === 'ended' || delivery.reason === 'suspended') return [];
  const isSpent = level === 'spent';
  return [
    {
      subject: name,
      detail: `${formatMoney(spent, currency)} of ${formatMoney(budget, currency)}`,
      label: isSpent ? 'Out of budget' : `${percentOf(spent, budget)}% spent`,
      color: isSpent ? 'orange' : 'yellow',
      to: `/campaigns/${id}`,
    },
  ];
}
