import { Anchor, Badge, Button, Skeleton } from '@mantine/core';
import { IconBuildingStore, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import type { Advertiser } from '../../api/use-advertisers';
import { toUnits } from '../../format/decimal';
import { countryName } from '../../format/names';
import { formatMoney } from '../../format/numbers';
import { useMay } from '../../session/session';
import { openDialog } from '../../ui/dialog';
import { FilterBar, SearchInput } from '../../ui/inputs';
import { Page, Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { TwoLines } from '../../ui/two-lines';
import { useFilters } from '../../ui/use-filters';
import { isPrepaid, useAccount, type Account } from './account';
import { NewAdvertiserForm } from './advertiser-forms';

export function AdvertisersPage(): ReactNode {
  const may = useMay();
  const [{ search }, setFilters] = useFilters('search');
  const paged = usePaged(['advertisers', search], (page) =>
    api.GET('/api/v1/advertisers', { params: { query: { ...page, search } } }),
  );
  const create = may.editAdvertisers && (
    <Button
      leftSection={<IconPlus size={16} />}
      onClick={() => openDialog('New advertiser', <NewAdvertiserForm />)}
    >
      New advertiser
    </Button>
  );
  const fromAccount =
    (show: (account: Account) => ReactNode) =>
    ({ id }: Advertiser): ReactNode => <AccountCell id={id} show={show} />;
  return (
    <Page title="Advertisers" actions={create}>
      <Panel>
        <FilterBar>
          <SearchInput
            label="Search by name"
            value={search}
            onSearch={(text) => setFilters({ search: text })}
          />
        </FilterBar>
        <PagedTable
          label="Advertisers"
          paged={paged}
          columns={[
            {
              header: 'Advertiser',
              cell: ({ id, name, country, currency, suspension }) => (
                <TwoLines below={`${countryName(country)} · ${currency}`}>
                  <Anchor component={Link} to={`/advertisers/${id}`} inherit fw={500}>
                    {name}
                  </Anchor>{' '}
                  {suspension && <Badge color="red">Suspended</Badge>}
                </TwoLines>
              ),
            },
            {
              header: 'Terms',
              from: 'sm',
              cell: fromAccount((account) =>
                isPrepaid(account) ? 'Prepaid' : `On invoice, ${account.payment_terms_days} days`,
              ),
            },
            { header: 'Time zone', from: 'lg', cell: (row) => row.time_zone },
            {
              header: 'Balance',
              numeric: true,
              from: 'sm',
              cell: fromAccount(({ balance, currency }) => formatMoney(balance, currency)),
            },
            {
              header: 'Available',
              numeric: true,
              cell: fromAccount(({ available, currency }) =>
                toUnits(available) > 0n ? (
                  formatMoney(available, currency)
                ) : (
                  <Badge color="red">No funds</Badge>
                ),
              ),
            },
          ]}
          empty={
            search ? (
              <Empty title="No advertiser has that name" />
            ) : (
              <Empty title="No advertisers yet" icon={IconBuildingStore}>
                An advertiser owns campaigns, holds funds and gets invoices.
              </Empty>
            )
          }
        />
      </Panel>
    </Page>
  );
}

function AccountCell({
  id,
  show,
}: {
  id: string;
  show: (account: Account) => ReactNode;
}): ReactNode {
  const { data, error } = useAccount(id);
  if (data) return show(data);
  return error ? 'Not loaded' : <Skeleton h={14} w={64} display="inline-block" />;
}
