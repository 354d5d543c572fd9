import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { api } from '../../api/client';
import type { Advertiser } from '../../api/use-advertisers';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { SuspendForm, SuspensionNotice, UnsuspendButton } from '../../ui/suspension';
import { pathOf, type AdvertiserProps } from './account';

export function SuspendAdvertiserButton({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  if (!may.suspend || advertiser.suspension) return null;
  const params = pathOf(advertiser);
  const form = (
    <SuspendForm
      noun="advertiser"
      suspend={(body) => api.POST('/api/v1/advertisers/{advertiser_id}/suspend', { params, body })}
      done="Advertiser suspended."
    >
      All its campaigns stop, and new ones do not start.
    </SuspendForm>
  );
  return (
    <Button variant="default" onClick={() => openDialog(`Suspend ${advertiser.name}?`, form)}>
      Suspend
    </Button>
  );
}

/** Shows nothing unless the advertiser is suspended. */
export function AdvertiserSuspension({
  advertiser,
}: {
  advertiser:
    (Pick<Advertiser, 'id' | 'suspension'> & Partial<Pick<Advertiser, 'time_zone'>>) | undefined;
}): ReactNode {
  const may = useMay();
  if (!advertiser?.suspension) return null;
  const params = pathOf(advertiser);
  const unsuspend = (
    <UnsuspendButton
      noun="advertiser"
      name="this advertiser"
      unsuspend={() => api.POST('/api/v1/advertisers/{advertiser_id}/unsuspend', { params })}
    >
      Its campaigns can run again, unless they are suspended themselves.
    </UnsuspendButton>
  );
  return (
    <SuspensionNotice
      title={may.seeAll ? 'This advertiser is suspended' : 'Your account is suspended'}
      suspension={advertiser.suspension}
      zone={advertiser.time_zone}
      action={unsuspend}
    >
      {may.seeAll
        ? 'None of its campaigns runs, and it can read this reason.'
        : 'None of your campaigns runs until your contact lifts the suspension.'}
    </SuspensionNotice>
  );
}
