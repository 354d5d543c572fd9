import { Alert, Button, Select } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { messageOf } from '../../api/api-error';
import { api } from '../../api/client';
import { addDays, today } from '../../format/dates';
import { useMay } from '../../session/session';
import { Panel } from '../../ui/page';
import { Empty } from '../../ui/states';
import type { Campaign } from '../campaigns/campaign';
import { useMayExtend } from '../campaigns/use-floor';
import { BidActions } from './bid-actions';
import { NOTHING } from './item';
import { itemColumns } from './item-columns';
import { ItemList, useItemSearch } from './item-list';
import { useItemFigures } from './use-item-figures';

const PERIODS = [
  { value: '1', label: 'Today' },
  { value: '7', label: 'Last 7 days' },
  { value: '30', label: 'Last 30 days' },
];

export function ItemsPanel({ campaign, zone }: { campaign: Campaign; zone: string }): ReactNode {
  const { id } = campaign;
  const isEditable = useMay().editCampaigns && campaign.status !== 'archived';
  const [selected, setSelected] = useState(NOTHING);
  const [days, setDays] = useState('30');
  const items = useItemSearch(['promoted', id], (query) =>
    api.GET('/api/v1/campaigns/{id}/items', { params: { path: { id }, query } }),
  );
  const figures = useItemFigures(id, items.paged.rows, addDays(today(zone), 1 - Number(days)));
  const selection = {
    value: selected,
    onChange: setSelected,
    actions: (
      <BidActions campaign={campaign} selected={selected} onDone={() => setSelected(NOTHING)} />
    ),
  };
  const add = useMayExtend(campaign) && !campaign.all_items && (
    <Button component={Link} to="items" variant="default" size="xs">
      Add items
    </Button>
  );
  return (
    <Panel
      title="Items"
      description={campaign.all_items && 'This campaign promotes all items, new ones too.'}
      actions={add}
    >
      {!!figures.error && (
        <Alert color="red" mb="md" title="Some figures could not be loaded">
          {messageOf(figures.error)}
        </Alert>
      )}
      <ItemList
        items={items}
        selection={isEditable ? selection : undefined}
        filters={
          <Select
            aria-label="Period"
            data={PERIODS}
            value={days}
            onChange={(chosen) => chosen && setDays(chosen)}
          />
        }
        columns={itemColumns(campaign, figures)}
        empty={<Empty title="No items">A campaign enters auctions only with items.</Empty>}
      />
    </Panel>
  );
}
