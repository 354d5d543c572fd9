import { Alert, Button, Select } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { messageOf } from '../../api/api-error';
import { api } from '../../api/client';
import { addDays, today } from '../../format/dates';
import {
  formatCount,
  formatExactMoney,
  formatMoney,
  formatPercent,
  formatPrice,
} from '../../format/numbers';
import { useMay } from '../../session/session';
import type { Column } from '../../ui/data-table';
import { Panel } from '../../ui/page';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import type { Campaign } from '../campaigns/campaign';
import { BidActions } from './bid-actions';
import { NOTHING, type CampaignItem, type Item } from './item';
import { ItemCell } from './item-cell';
import { ItemList, useItemSearch } from './item-list';
import {
  useItemFigures,
  whyNeverWon,
  type AuctionFigures,
  type ItemFigures,
} from './use-item-figures';

const PERIODS = [
  { value: '1', label: 'Today' },
  { value: '7', label: 'Last 7 days' },
  { value: '30', label: 'Last 30 days' },
];
const AVERAGE_PRICE = { cpc: 'ecpc', cpm: 'ecpm', cpa: 'ecpa' } as const;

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
  const add = isEditable && !campaign.all_items && (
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
        columns={columnsOf(campaign, figures)}
        empty={<Empty title="No items">A campaign enters auctions only with items.</Empty>}
      />
    </Panel>
  );
}

function columnsOf(
  { currency, pricing_model: model }: Campaign,
  { spendOf, auctionsOf }: ItemFigures,
): Column<CampaignItem>[] {
  const total = (item: Item, field: 'billed' | 'sales'): string => {
    const row = spendOf(item);
    return row === undefined ? '–' : formatMoney(row?.[field] ?? '0', currency);
  };
  const figures: Record<string, (item: CampaignItem) => ReactNode> = {
    Bid: ({ bid, effective_bid: amount }) => (
      <TwoLines below={bid !== amount && 'the rate'}>{formatExactMoney(amount, currency)}</TwoLines>
    ),
    Spend: (item) => total(item, 'billed'),
    Sales: (item) => total(item, 'sales'),
    ROAS: (item) => {
      const roas = spendOf(item)?.roas;
      return roas ? `${formatCount(roas)}×` : '–';
    },
    'Average price': (item) => {
      const price = spendOf(item)?.[AVERAGE_PRICE[model]];
      return price ? formatPrice(price, currency) : '–';
    },
    'Auctions won': (item) => <ShareWon figures={auctionsOf(item)} />,
  };
  return [
    {
      header: 'Item',
      cell: (item) => <ItemCell item={item} note={whyNeverWon(auctionsOf(item))} />,
    },
    ...Object.entries(figures).map(([header, cell]) => ({ header, cell, numeric: true })),
  ];
}

function ShareWon({ figures }: { figures: AuctionFigures | undefined }): ReactNode {
  if (!figures?.share_won) return '–';
  const { share_won: share, won, entered, estimated } = figures;
  return (
    <TwoLines below={`${formatCount(won)} of ${estimated ? 'about ' : ''}${formatCount(entered)}`}>
      {formatPercent(share)}
    </TwoLines>
  );
}
