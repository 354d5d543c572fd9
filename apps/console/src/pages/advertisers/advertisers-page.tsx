import { Anchor, Badge, Button, Select } from '@mantine/core';
import { IconBuildingStore, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, bodyOf, type Schemas } from '../../api/client';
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
import { isPrepaid } from './account';
import { NewAdvertiserForm } from './advertiser-forms';

type Row = Advertiser & { account: Schemas['AccountSummaryResponse'] };

interface AdvertiserQuery {
  search: string | undefined;
  suspended: boolean | undefined;
}

const STATUSES = [{ value: 'suspended', label: 'Suspended' }];

export function AdvertisersPage(): ReactNode {
  const may = useMay();
  const [filters, setFilters] = useFilters('search', 'status');
  const { search } = filters;
  const suspended = filters.status === 'suspended' || undefined;
  const paged = usePaged(['advertisers', search, suspended], (page) =>
    readRows({ ...page, search, suspended }),
  );
  const create = may.editAdvertisers && (
    <Button
      leftSection={<IconPlus size={16} />}
      onClick={() => openDialog('New advertiser', <NewAdvertiserForm />)}
    >
      New advertiser
    </Button>
  );
  return (
    <Page title="Advertisers" actions={create}>
      <Panel>
        <FilterBar>
          <SearchInput
            label="Search by name"
            value={search}
            onSearch={(text) => setFilters({ search: text })}
          />
          <Select
            aria-label="Status"
            placeholder="Any status"
            clearable
            data={STATUSES}
            value={suspended ? 'suspended' : null}
            onChange={(status) => setFilters({ status })}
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
              cell: ({ account }) =>
                isPrepaid(account) ? 'Prepaid' : `On invoice, ${account.payment_terms_days} days`,
            },
            { header: 'Time zone', from: 'lg', cell: (row) => row.time_zone },
            {
              header: 'Balance',
              numeric: true,
              from: 'sm',
              cell: ({ account, currency }) => formatMoney(account.balance, currency),
            },
            {
              header: 'Available',
              numeric: true,
              cell: ({ account: { available }, currency }) =>
                toUnits(available) > 0n ? (
                  formatMoney(available, currency)
                ) : (
                  <Badge color="red">No funds</Badge>
                ),
            },
          ]}
          empty={
            (search ?? suspended) ? (
              <Empty title="No advertiser matches" />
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

/** A page of advertisers with their accounts, so that a row is never shown without its figures. */
async function readRows(
  query: AdvertiserQuery,
): Promise<{ data: { data: Row[]; next_cursor: string | null } }> {
  const page = await bodyOf(api.GET('/api/v1/advertisers', { params: { query } }));
  if (page.data.length === 0) return { data: { ...page, data: [] } };
  const ids = page.data.map(({ id }) => id).join();
  const accounts = await bodyOf(
    api.GET('/api/v1/accounts', { params: { query: { ids, limit: page.data.length } } }),
  );
  const rows = page.data.flatMap((advertiser) => {
    const account = accounts.data.find(({ advertiser_id: id }) => id === advertiser.id);
    return account ? [{ ...advertiser, account }] : [];
  });
  return { data: { ...page, data: rows } };
}
