import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useMay } from '../../session/session';

/** Advertisers cannot read the audit trail, so they get no link. */
export function CampaignHistoryLink({ campaignId }: { campaignId: string }): ReactNode {
  if (!useMay().seeAll) return null;
  return (
    <Anchor component={Link} to={`/settings/audit?campaign=${campaignId}`} size="sm">
      Who changed this campaign
    </Anchor>
  );
}
