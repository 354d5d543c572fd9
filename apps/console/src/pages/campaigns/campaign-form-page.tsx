import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi } from '../../api/client';
import { Page } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { CampaignForm } from './campaign-form';

export function NewCampaignPage(): ReactNode {
  return (
    <Page title="New campaign" back={{ to: '/campaigns', label: 'Campaigns' }}>
      <CampaignForm />
    </Page>
  );
}

export function EditCampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi(
    'get',
    '/api/v1/campaigns/{id}',
    { params: { path: { id } } },
    { refetchOnMount: 'always' },
  );
  // A cached campaign may be out of date, and saving over it would be refused.
  const fresh = { ...query, data: query.isFetchedAfterMount ? query.data : undefined };
  return (
    <Page
      title="Edit campaign"
      back={{ to: `/campaigns/${id}`, label: query.data?.name ?? 'Campaign' }}
    >
      <Loaded query={fresh}>{(campaign) => <CampaignForm key={id} editing={campaign} />}</Loaded>
    </Page>
  );
}
