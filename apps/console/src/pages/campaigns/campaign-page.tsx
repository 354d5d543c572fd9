import { Anchor, Button } from '@mantine/core';
import { IconPencil } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useApi } from '../../api/client';
import { useAdvertiser } from '../../api/use-advertisers';
import { formatDate } from '../../format/dates';
import { formatCount, formatMoney, formatPercent } from '../../format/numbers';
import { useMay } from '../../session/session';
import { Facts, Page, Panel, Stat, Stats } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { useHasItems } from '../items/item';
import { ItemsPanel } from '../items/items-panel';
import { CampaignHistoryLink } from '../settings/campaign-history-link';
import { BudgetBar } from './budget-bar';
import { formatRate, type Campaign } from './campaign';
import { MoreActions, PauseButton } from './campaign-actions';
import { DeliveryBadge, WhyNotRunning } from './delivery';
import { EventsPanel } from './events-panel';
import { PacePanel } from './pace-panel';

export function CampaignPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/campaigns/{id}', { params: { path: { id } } });
  return <Loaded query={query}>{(campaign) => <CampaignDetails campaign={campaign} />}</Loaded>;
}

function CampaignDetails({ campaign }: { campaign: Campaign }): ReactNode {
  const may = useMay();
  const advertiser = useAdvertiser(campaign.advertiser_id);
  const zone = advertiser?.time_zone;
  const hasItems = useHasItems(campaign.advertiser_id);
  const actions = (
    <>
      {campaign.status === 'active' && <PauseButton campaign={campaign} />}
      {may.editCampaigns && campaign.status !== 'archived' && (
        <Button component={Link} to="edit" variant="default" leftSection={<IconPencil size={16} />}>
          Edit
        </Button>
      )}
      <MoreActions campaign={campaign} />
    </>
  );
  const owner = may.seeAll && advertiser && (
    <Anchor component={Link} to={`/advertisers/${advertiser.id}`} inherit>
      {advertiser.name}
    </Anchor>
  );
  return (
    <Page
      title={campaign.name}
      back={{ to: '/campaigns', label: 'Campaigns' }}
      badge={<DeliveryBadge campaign={campaign} />}
      description={owner}
      actions={actions}
    >
      <WhyNotRunning campaign={campaign} />
      <Figures campaign={campaign} />
      {hasItems && zone && <ItemsPanel campaign={campaign} zone={zone} />}
      <div className="wide-and-narrow">
        <PacePanel campaign={campaign} />
        <Panel title="Terms" actions={<CampaignHistoryLink campaignId={campaign.id} />}>
          <Facts
            facts={{
              Rate: formatRate(campaign),
              Starts: formatDate(campaign.starts_on),
              Ends: campaign.ends_on ? formatDate(campaign.ends_on) : 'No end date',
              'Time zone': zone,
              Pacing:
                campaign.pacing === 'even' ? 'Even: it waits when ahead' : 'As fast as possible',
              'Landing page': campaign.landing_url,
              'Purchase order': campaign.purchase_order,
              'External id': may.seeAll ? campaign.external_id : null,
              Id: campaign.id,
            }}
          />
        </Panel>
      </div>
      <EventsPanel campaign={campaign} zone={zone} />
    </Page>
  );
}

function Figures({ campaign }: { campaign: Campaign }): ReactNode {
  const { currency } = campaign;
  const query = { campaign_id: campaign.id, group_by: 'none' };
  const { data } = useApi('get', '/api/v1/reports/spend', { params: { query } });
  const results = data?.data[0];
  return (
    <Stats>
      <Stat label="Spent" value={formatMoney(campaign.spend_total, currency)}>
        <BudgetBar campaign={campaign} brief />
      </Stat>
      <Stat label="Today" value={formatMoney(campaign.spend_today, currency)}>
        <BudgetBar campaign={campaign} daily brief />
      </Stat>
      <Stat label="Clicks" value={data ? formatCount(results?.clicks ?? 0) : '–'}>
        {results?.ctr &&
          `${formatPercent(results.ctr)} of ${formatCount(results.impressions)} impressions`}
      </Stat>
      <Stat label="Overdelivery" value={formatMoney(campaign.absorbed_total, currency)}>
        Delivered, but not billed
      </Stat>
    </Stats>
  );
}
