import type { ReactNode } from 'react';
import { api } from '../../api/client';
import type { Column } from '../../ui/data-table';
import { Empty } from '../../ui/states';
import type { Item } from './item';
import { ItemCell } from './item-cell';
import { ItemList, useItemSearch, type ItemSelection } from './item-list';

/** All that an advertiser offers, to look at or to choose from. */
export function AdvertiserItems({
  advertiserId,
  selection,
}: {
  advertiserId: string;
  selection?: ItemSelection;
}): ReactNode {
  const items = useItemSearch(['items', advertiserId], (query) =>
    api.GET('/api/v1/advertisers/{advertiser_id}/items', {
      params: { path: { advertiser_id: advertiserId }, query },
    }),
  );
  const landingPage: Column<Item> = {
    header: 'Landing page',
    from: 'sm',
    width: '50%',
    cell: (item) => <span className="wraps">{item.landing_url}</span>,
  };
  return (
    <ItemList
      items={items}
      selection={selection}
      columns={[
        { header: 'Item', cell: (item) => <ItemCell item={item} /> },
        ...(selection ? [] : [landingPage]),
      ]}
      empty={<Empty title="No items yet">The operator loads them by API or from a file.</Empty>}
    />
  );
}
