import { Alert, Badge, Button, Group, Text } from '@mantine/core';
import { IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay, type Permissions } from '../../session/session';
import { AddFundsButton } from '../funds/add-funds';
import { BILLED_UNIT, type Campaign } from './campaign';
import { PauseButton } from './campaign-actions';
import { CampaignSuspensions } from './campaign-suspension';
import { useMayExtend } from './use-floor';

type Reason = NonNullable<Campaign['delivery']['reason']>;

export const STATES: Record<Reason | 'running', { label: string; color: string }> = {
  running: { label: 'Running', color: 'teal' },
  paused: { label: 'Paused', color: 'yellow' },
  archived: { label: 'Archived', color: 'gray' },
  suspended: { label: 'Suspended', color: 'red' },
  not_started: { label: 'Scheduled', color: 'indigo' },
  ended: { label: 'Ended', color: 'gray' },
  budget_total_exceeded: { label: 'Out of budget', color: 'orange' },
  budget_daily_exceeded: { label: 'Done for today', color: 'indigo' },
  out_of_funds: { label: 'Out of funds', color: 'red' },
};

export function DeliveryBadge({ campaign }: { campaign: Campaign }): ReactNode {
  const { label, color } = STATES[campaign.delivery.reason ?? 'running'];
  return <Badge color={color}>{label}</Badge>;
}

function explain(
  campaign: Campaign,
  reason: Exclude<Reason, 'suspended'>,
  may: Permissions,
  mayExtend: boolean,
): { why: string; fix: ReactNode } {
  const money = (amount: string | null): string => formatMoney(amount ?? '0', campaign.currency);
  const unit = BILLED_UNIT[campaign.pricing_model];
  const link = (label: string, to: string): ReactNode => (
    <Button component={Link} to={to} size="xs">
      {label}
    </Button>
  );
  const edit = (label: string, field: string): ReactNode =>
    mayExtend && link(label, `/campaigns/${campaign.id}/edit?focus=${field}`);
  switch (reason) {
    case 'paused':
      return {
        why: 'It has been paused, and stays so until somebody resumes it.',
        fix: <PauseButton campaign={campaign} size="xs" variant="filled" />,
      };
    case 'archived':
      return {
        why: 'It has been archived, which is final. Its spend stays in reports and invoices.',
        fix:
          may.editCampaigns &&
          link('Create another campaign', `/campaigns/new?advertiser=${campaign.advertiser_id}`),
      };
    case 'not_started':
      return {
        why: `It starts by itself on ${formatDate(campaign.starts_on)}.`,
        fix: edit('Start it earlier', 'starts_on'),
      };
    case 'ended':
      return {
        why: `Its last day was ${formatDate(campaign.ends_on ?? '')}.`,
        fix: edit('Extend it', 'ends_on'),
      };
    case 'budget_total_exceeded':
      return {
        why: `What is left of its total budget does not cover one ${unit}: ${money(campaign.spend_total)} of ${money(campaign.budget_total)} is spent.`,
        fix: edit('Raise the budget', 'budget_total'),
      };
    case 'budget_daily_exceeded':
      return {
        why: `What is left of today’s budget does not cover one ${unit}: ${money(campaign.spend_today)} of ${money(campaign.budget_daily)} is spent. The daily budget starts again at midnight, in the advertiser’s time zone.`,
        fix: edit('Raise the daily budget', 'budget_daily'),
      };
    case 'out_of_funds':
      return {
        why: may.seeAll
          ? `The advertiser’s funds and credit do not cover one ${unit}. It goes on as soon as a payment or a higher credit limit does.`
          : `Your funds do not cover one ${unit}. It goes on as soon as they do.`,
        fix: may.seeAll ? (
          link(may.moveMoney ? 'Add funds' : 'See funds', `/advertisers/${campaign.advertiser_id}`)
        ) : (
          <AddFundsButton advertiserId={campaign.advertiser_id} size="xs" />
        ),
      };
  }
}

export function WhyNotRunning({ campaign }: { campaign: Campaign }): ReactNode {
  const may = useMay();
  const mayExtend = useMayExtend(campaign);
  const { reason } = campaign.delivery;
  if (!reason) return null;
  if (reason === 'suspended') return <CampaignSuspensions campaign={campaign} />;
  const { why, fix } = explain(campaign, reason, may, mayExtend);
  return (
    <Alert
      role="status"
      color={STATES[reason].color}
      title="Why is this not running?"
      icon={<IconInfoCircle />}
    >
      <Group justify="space-between" gap="xs">
        <Text size="sm" flex="1 1 16rem">
          {why}
        </Text>
        {fix}
      </Group>
    </Alert>
  );
}
