import { Box, Text } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useApi } from '../../api/client';
import { Allowed } from '../../ui/allowed';
import { Form, useApiForm } from '../../ui/api-form';
import { Page, Panel } from '../../ui/page';
import { Empty, Loaded } from '../../ui/states';
import { formatRate, type Campaign } from '../campaigns/campaign';
import { AdvertiserItems } from './advertiser-items';
import { NOTHING, saveItems } from './item';

export function AddItemsPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useApi('get', '/api/v1/campaigns/{id}', { params: { path: { id } } });
  return (
    <Page
      title="Add items"
      back={{ to: `/campaigns/${id}`, label: query.data?.name ?? 'Campaign' }}
    >
      <Allowed to="editCampaigns">
        <Loaded query={query}>
          {(campaign) =>
            campaign.status === 'archived' ? (
              <Empty title="This campaign is archived">It keeps its items.</Empty>
            ) : (
              <AddItemsForm key={id} campaign={campaign} />
            )
          }
        </Loaded>
      </Allowed>
    </Page>
  );
}

function AddItemsForm({ campaign }: { campaign: Campaign }): ReactNode {
  const navigate = useNavigate();
  const goBack = (): unknown => navigate(`/campaigns/${campaign.id}`, { replace: true });
  const [selected, setSelected] = useState(NOTHING);
  const form = useApiForm({
    initialValues: {},
    submit: () =>
      selected.size > 0
        ? saveItems(campaign.id, selected)
        : Promise.reject(new Error('Select at least one item')),
    done: 'Items added.',
    onDone: goBack,
  });
  return (
    <Box maw={720}>
      <Panel>
        <Form form={form} submitLabel="Add items" onCancel={goBack}>
          <Text size="sm" c="dimmed">
            A new item bids the rate, {formatRate(campaign)}. One that is already in the campaign
            keeps its bid.
          </Text>
          <AdvertiserItems
            advertiserId={campaign.advertiser_id}
            selection={{ value: selected, onChange: setSelected }}
          />
        </Form>
      </Panel>
    </Box>
  );
}
