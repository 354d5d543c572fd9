import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useApi } from '../../api/client';
import { countryName } from '../../format/names';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { Page, Panel } from '../../ui/page';
import { RouteTabs } from '../../ui/route-tabs';
import { Loaded } from '../../ui/states';
import { useCard } from '../cards/card';
import { CardTab } from '../cards/card-tab';
import { AddFundsButton } from '../funds/add-funds';
import { AdvertiserItems } from '../items/advertiser-items';
import { pathOf, useAccount, type AdvertiserProps } from './account';
import { EditAdvertiserForm } from './advertiser-forms';
import { AdvertiserSuspension, SuspendAdvertiserButton } from './advertiser-suspension';
import { Balances } from './balances';
import { BillingDetails } from './billing-details';
import { DeleteAdvertiserButton } from './delete-advertiser';
import { EventLookUp } from './event-look-up';
import { Fees } from './fees';
import { Ledger } from './ledger';
import { OpenItems } from './open-items';
import { OpeningItems } from './opening-items';
import { Payments } from './payments';
import { PromoCredits } from './promo-credits';
import { Refunds } from './refunds';
import { Reversals } from './reversals';
import { Statement } from './statement';

export function AdvertiserPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/advertisers/{advertiser_id}', { params: pathOf({ id }) });
  return (
    <Loaded query={query}>
      {(advertiser) => <Funds key={id} id={id} advertiser={advertiser} />}
    </Loaded>
  );
}

function Funds({ id, advertiser }: AdvertiserProps & { id: string }): ReactNode {
  const may = useMay();
  const account = useAccount(advertiser.id);
  const card = useCard(id);
  // Also while that is still unknown, or a link to the tab would be turned away.
  const showsCard = useParams().tab === 'card' || Boolean(card?.accepted) || Boolean(card?.saved);
  const { name, country, currency, time_zone: zone } = advertiser;
  const actions = may.seeAll ? (
    <>
      <Button component={Link} to={`/campaigns?advertiser=${id}`} variant="default">
        Campaigns
      </Button>
      <Button component={Link} to={`/invoices?advertiser=${id}`} variant="default">
        Invoices
      </Button>
      {may.editAdvertisers && (
        <Button
          variant="default"
          onClick={() =>
            openDialog('Edit advertiser', <EditAdvertiserForm advertiser={advertiser} />)
          }
        >
          Edit
        </Button>
      )}
      <SuspendAdvertiserButton advertiser={advertiser} />
      {may.editAdvertisers && <DeleteAdvertiserButton advertiser={advertiser} />}
    </>
  ) : (
    <AddFundsButton advertiserId={id} />
  );
  const items = {
    path: 'items',
    label: 'Items',
    content: (
      <Panel>
        <AdvertiserItems advertiserId={id} />
      </Panel>
    ),
  };
  return (
    <Page
      title={may.seeAll ? name : 'Funds'}
      description={`${countryName(country)} · ${currency} · ${zone}`}
      back={may.seeAll ? { to: '/advertisers', label: 'Advertisers' } : undefined}
      actions={actions}
    >
      <AdvertiserSuspension advertiser={advertiser} />
      <Loaded query={account} rows={2}>
        {(loaded) => <Balances account={loaded} />}
      </Loaded>
      <RouteTabs
        base={`/advertisers/${id}`}
        tabs={[
          { path: 'payments', label: 'Payments', content: <Payments advertiser={advertiser} /> },
          showsCard && { path: 'card', label: 'Card', content: <CardTab advertiserId={id} /> },
          { path: 'credit', label: 'Credit', content: <PromoCredits advertiser={advertiser} /> },
          { path: 'fees', label: 'Fees', content: <Fees advertiser={advertiser} /> },
          { path: 'refunds', label: 'Refunds', content: <Refunds advertiser={advertiser} /> },
          { path: 'reversals', label: 'Reversals', content: <Reversals advertiser={advertiser} /> },
          {
            path: 'open-items',
            label: 'Open items',
            content: (
              <Stack gap="lg">
                <OpenItems advertiser={advertiser} />
                <OpeningItems advertiser={advertiser} />
              </Stack>
            ),
          },
          { path: 'statement', label: 'Statement', content: <Statement advertiser={advertiser} /> },
          { path: 'ledger', label: 'Ledger', content: <Ledger advertiser={advertiser} /> },
          {
            path: 'event',
            label: 'Find an event',
            content: <EventLookUp advertiser={advertiser} />,
          },
          {
            path: 'billing',
            label: 'Billing details',
            content: <BillingDetails advertiser={advertiser} />,
          },
          ...(may.seeAll ? [items] : []),
        ]}
      />
    </Page>
  );
}
