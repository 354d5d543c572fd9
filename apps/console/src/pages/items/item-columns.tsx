import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  formatCount,
  formatExactMoney,
  formatMoney,
  formatPercent,
  formatPrice,
} from '../../format/numbers';
import type { Column } from '../../ui/data-table';
import { Facts } from '../../ui/page';
import { TwoLines } from '../../ui/two-lines';
import type { Campaign } from '../campaigns/campaign';
import type { CampaignItem, Item } from './item';
import { ItemCell } from './item-cell';
import { whyNeverWon, type AuctionFigures, type ItemFigures } from './use-item-figures';

const AVERAGE_PRICE = { cpc: 'ecpc', cpm: 'ecpm', cpa: 'ecpa' } as const;

/** On a phone, an item's results stand under its name instead of in columns. */
export function itemColumns(
  { currency, pricing_model: model }: Campaign,
  { spendOf, auctionsOf }: ItemFigures,
): Column<CampaignItem>[] {
  const total = (item: Item, field: 'billed' | 'sales'): string => {
    const row = spendOf(item);
    return row === undefined ? '–' : formatMoney(row?.[field] ?? '0', currency);
  };
  const results = Object.entries<(item: Item) => ReactNode>({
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
  });
  const name = (item: Item): ReactNode => (
    <>
      <ItemCell item={item} note={whyNeverWon(auctionsOf(item))} />
      {(!!spendOf(item) || !!auctionsOf(item)?.won) && (
        <Box hiddenFrom="sm" mt="xs">
          <Facts facts={Object.fromEntries(results.map(([label, cell]) => [label, cell(item)]))} />
        </Box>
      )}
    </>
  );
  const bid = ({ bid: own, effective_bid: amount }: CampaignItem): ReactNode => (
    <TwoLines below={own !== amount && 'the rate'}>{formatExactMoney(amount, currency)}</TwoLines>
  );
  return [
    { header: 'Item', cell: name },
    { header: 'Bid', cell: bid, numeric: true },
    ...results.map(([header, cell]) => ({ header, cell, numeric: true, from: 'sm' as const })),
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
