import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../../api/client';
import { formatDate } from '../../format/dates';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { PagedPanel, usePaged } from '../../ui/paged-table';
import { VoidableAmount, VoidableName, VoidButton, voidColumn } from '../../ui/void-button';
import { pathOf, type AdvertiserProps } from './account';

type Item = Schemas['OpeningItemResponse'];

const PATH = '/api/v1/advertisers/{advertiser_id}/opening-items';

/** Shows nothing for an advertiser that brought nothing over. */
export function OpeningItems({ advertiser }: AdvertiserProps): ReactNode {
  const may = useMay();
  const paged = usePaged(['opening_items', advertiser.id], (query) =>
    api.GET(PATH, { params: { ...pathOf(advertiser), query } }),
  );
  if (!paged.rows?.length && !paged.query.error) return null;
  return (
    <PagedPanel
      title="Opening items"
      description="What was prepaid or unpaid in the earlier books."
      paged={paged}
      columns={[
        {
          header: 'Item',
          cell: (row) => (
            <VoidableName row={row} below={formatDate(row.date)}>
              {row.invoice_id ? (
                <Anchor component={Link} to={`/invoices/${row.invoice_id}`} inherit>
                  Invoice {row.number}
                </Anchor>
              ) : (
                'Prepaid balance'
              )}
            </VoidableName>
          ),
        },
        { header: 'Amount', numeric: true, cell: (row) => <VoidableAmount row={row} /> },
        may.moveMoney && voidColumn((row: Item) => !row.voided_on && <VoidItem item={row} />),
      ]}
      empty={null}
    />
  );
}

function VoidItem({ item }: { item: Item }): ReactNode {
  const path = { advertiser_id: item.advertiser_id, item_id: item.id };
  const amount = formatMoney(item.amount, item.currency);
  return (
    <VoidButton
      what="opening item"
      advertiserId={item.advertiser_id}
      reference={item.number ?? 'the prepaid balance'}
      submit={(body) => api.POST(`${PATH}/{item_id}/void`, { params: { path }, body })}
    >
      {item.number
        ? `This cancels the ${amount} that was brought over for ${item.number}. If you then import the number again, its payments go to the corrected invoice.`
        : `This takes ${amount} off the balance, even if it is spent. You can then import the right amount.`}
    </VoidButton>
  );
}
