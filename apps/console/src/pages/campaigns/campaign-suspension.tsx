import type { ReactNode } from 'react';
import { api } from '../../api/client';
import { useAdvertiser } from '../../api/use-advertisers';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { SuspendForm, SuspensionNotice, UnsuspendButton } from '../../ui/suspension';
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
  const params = { path: { id: campaign.id } };
  const unsuspend = (
    <UnsuspendButton
      noun="campaign"
      name={campaign.name}
      unsuspend={() => api.POST('/api/v1/campaigns/{id}/unsuspend', { params })}
    >
      The campaign can run again.
    </UnsuspendButton>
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
