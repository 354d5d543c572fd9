import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAction } from '../../api/use-action';
import { useAdvertiser } from '../../api/use-advertisers';
import { useMay } from '../../session/session';
import { confirm } from '../../ui/confirm';
import { openDialog } from '../../ui/dialog';
import { SuspendForm, SuspensionNotice } from '../../ui/suspension';
import { AdvertiserSuspension } from '../advertisers/advertiser-suspension';
import type { Campaign } from './campaign';

export function askToSuspend({ id, name }: Campaign): void {
  const params = { path: { id } };
  openDialog(
    `Suspend ${name}?`,
    <SuspendForm
      noun="campaign"
      suspend={(body) => api.POST('/api/v1/campaigns/{id}/suspend', { params, body })}
      done="Campaign suspended."
    >
      It stops until it is unsuspended.
    </SuspendForm>,
  );
}

/** Its advertiser's suspension and its own, since each has to be lifted. */
export function CampaignSuspensions({ campaign }: { campaign: Campaign }): ReactNode {
  const may = useMay();
  const zone = useAdvertiser(campaign.advertiser_id)?.time_zone;
  const { mutate, isPending } = useAction(
    () => api.POST('/api/v1/campaigns/{id}/unsuspend', { params: { path: { id: campaign.id } } }),
    { done: 'Campaign unsuspended.' },
  );
  const unsuspend = may.suspend && (
    <Button
      size="xs"
      loading={isPending}
      onClick={() =>
        confirm({
          title: `Unsuspend ${campaign.name}?`,
          text: 'The campaign can run again.',
          action: 'Unsuspend',
          onConfirm: () => mutate(),
        })
      }
    >
      Unsuspend campaign
    </Button>
  );
  const who = may.seeAll
    ? 'The advertiser can read this reason, and cannot lift the suspension.'
    : 'Only your contact can lift the suspension.';
  return (
    <>
      <AdvertiserSuspension
        advertiser={{
          id: campaign.advertiser_id,
          suspension: campaign.advertiser_suspension,
          time_zone: zone,
        }}
      />
      {campaign.suspension && (
        <SuspensionNotice
          title="This campaign is suspended"
          suspension={campaign.suspension}
          zone={zone}
          action={unsuspend}
        >
          {who}
        </SuspensionNotice>
      )}
    </>
  );
}
