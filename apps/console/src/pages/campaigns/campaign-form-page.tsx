import type { ReactNode } from 'react';
import { useParams } from 'react-router';
import { useApi, type Schemas } from '../../api/client';
import { useMay, useMe } from '../../session/session';
import { Allowed } from '../../ui/allowed';
import { Page } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { EditCampaignForm, NewCampaignForm } from './campaign-form';

export function NewCampaignPage(): ReactNode {
  const { seeAll } = useMay();
  return (
    <Page title="New campaign" back={{ to: '/campaigns', label: 'Campaigns' }}>
      <Allowed to="editCampaigns">{seeAll ? <NewCampaignForm /> : <OwnCampaignForm />}</Allowed>
    </Page>
  );
}

/** An advertiser can buy only what the rate card has in its currency. */
function OwnCampaignForm(): ReactNode {
  const params = { path: { advertiser_id: useMe().advertiser_id ?? '' } };
  const advertiser = useApi('get', '/api/v1/advertisers/{advertiser_id}', { params });
  const rateCard = useApi('get', '/api/v1/rate-card');
  const form = (currency: string, floors: Schemas['FloorResponse'][]): ReactNode => {
    const models = floors
      .filter((floor) => floor.currency === currency)
      .map((floor) => floor.pricing_model);
    if (models.length > 0)
      return <NewCampaignForm model={models.includes('cpc') ? 'cpc' : models[0]} />;
    return (
      <Empty title="Ask your contact for a campaign">
        The rate card has no rates in {currency}, so you cannot create one yourself.
      </Empty>
    );
  };
  return (
    <Loaded query={advertiser}>
      {({ currency }) => <Loaded query={rateCard}>{({ floors }) => form(currency, floors)}</Loaded>}
    </Loaded>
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
      <Allowed to="editCampaigns">
        <Loaded query={fresh}>
          {(campaign) =>
            campaign.status === 'archived' ? (
              <Empty title="This campaign is archived">It can no longer be changed.</Empty>
            ) : (
              <EditCampaignForm key={id} campaign={campaign} />
            )
          }
        </Loaded>
      </Allowed>
    </Page>
  );
}
