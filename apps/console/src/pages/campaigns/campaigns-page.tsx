import { Anchor, Box, Button, Select, Text } from '@mantine/core';
import { IconPlus, IconSearch, IconSpeakerphone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/client';
import { useAdvertiser, useAdvertisers } from '../../api/use-advertisers';
import { formatDate } from '../../format/dates';
import { formatExactMoney, formatMoney } from '../../format/numbers';
import { useMay, useMe } from '../../session/session';
import { AdvertiserPicker } from '../../ui/advertiser-picker';
import type { Column } from '../../ui/data-table';
import { FilterBar, SearchInput } from '../../ui/inputs';
import { Page, Panel } from '../../ui/page';
import { PagedTable, usePaged } from '../../ui/paged-table';
import { Empty } from '../../ui/states';
import { oneOf, useFilters } from '../../ui/use-filters';
import { AdvertiserSuspension } from '../advertisers/advertiser-suspension';
import { BudgetBar } from './budget-bar';
import type { Campaign } from './campaign';
import { PauseButton } from './campaign-actions';
import { DeliveryBadge, STATES } from './delivery';

const STATUSES = [
  'running',
  'budget_low',
  'budget_daily_exceeded',
  'budget_total_exceeded',
  'out_of_funds',
  'suspended',
  'paused',
  'not_started',
  'ended',
  'archived',
] as const;
const STATUS_CHOICES = STATUSES.map((value) => ({
  value,
  label: value === 'budget_low' ? 'Low budget' : STATES[value].label,
}));

export function CampaignsPage(): ReactNode {
  const may = useMay();
  const [filters, setFilters] = useFilters('search', 'status', 'advertiser');
  const status = oneOf(STATUSES, filters.status);
  const query = { search: filters.search, delivery: status, advertiser_id: filters.advertiser };
  const paged = usePaged(['campaigns', query], (page) =>
    api.GET('/api/v1/campaigns', { params: { query: { ...query, ...page } } }),
  );
  const advertisers = useAdvertisers(may.seeAll ? paged.rows : []);
  const owner = useAdvertiser(useMe().advertiser_id ?? filters.advertiser);

  const columns: (Column<Campaign> | false)[] = [
    {
      header: 'Campaign',
      width: '25%',
      cell: (campaign) => (
        <>
          <Anchor
            component={Link}
            to={`/campaigns/${campaign.id}`}
            size="sm"
            fw={500}
            lineClamp={2}
            style={{ overflowWrap: 'anywhere' }}
          >
            {campaign.name}
          </Anchor>
          <Text size="xs" c="dimmed" lineClamp={1} className="wraps">
            {advertisers.get(campaign.advertiser_id)?.name}
          </Text>
          {campaign.suspension && campaign.delivery.reason === 'suspended' && (
            <Text size="xs" c="var(--mantine-color-error)" lineClamp={2} className="wraps">
              {campaign.suspension.reason}
            </Text>
          )}
          <Box hiddenFrom="sm" mt={4}>
            <DeliveryBadge campaign={campaign} />
          </Box>
        </>
      ),
    },
    { header: 'Status', from: 'sm', cell: (campaign) => <DeliveryBadge campaign={campaign} /> },
    { header: 'Budget', width: 'clamp(7rem, 18vw, 14rem)', cell: budgetOf },
    {
      header: 'Today',
      from: 'md',
      numeric: true,
      cell: ({ spend_today: spent, currency }) => formatMoney(spent, currency),
    },
    {
      header: 'Rate',
      from: 'md',
      numeric: true,
      cell: ({ rate, currency, pricing_model: model }) =>
        `${formatExactMoney(rate, currency)} ${model.toUpperCase()}`,
    },
    {
      header: 'Ends',
      from: 'lg',
      numeric: true,
      cell: ({ ends_on: end }) => (end ? formatDate(end) : '–'),
    },
    may.editCampaigns && {
      header: 'Actions',
      hideHeader: true,
      numeric: true,
      width: 48,
      cell: (campaign) => <PauseButton campaign={campaign} compact />,
    },
  ];
  const clear = (
    <Button
      variant="default"
      onClick={() => setFilters({ search: null, status: null, advertiser: null })}
    >
      Clear filters
    </Button>
  );
  const empty =
    Object.keys(filters).length > 0 ? (
      <Empty title="No campaign matches" icon={IconSearch} action={clear} />
    ) : (
      <Empty title="No campaigns yet" icon={IconSpeakerphone}>
        A campaign sets the price of a click, an impression or a conversion, and how much may be
        spent.
      </Empty>
    );
  const create = may.editCampaigns && (
    <Button
      component={Link}
      to={{
        pathname: '/campaigns/new',
        search: filters.advertiser && `advertiser=${filters.advertiser}`,
      }}
      leftSection={<IconPlus size={16} />}
    >
      New campaign
    </Button>
  );
  return (
    <Page title="Campaigns" actions={create}>
      <AdvertiserSuspension advertiser={owner} />
      <Panel>
        <FilterBar>
          <SearchInput
            label="Search by name"
            value={filters.search}
            onSearch={(search) => setFilters({ search })}
          />
          <Select
            aria-label="Status"
            placeholder="Any status"
            clearable
            data={STATUS_CHOICES}
            maxDropdownHeight={400}
            value={status ?? null}
            onChange={(chosen) => setFilters({ status: chosen })}
          />
          {may.seeAll && (
            <AdvertiserPicker
              aria-label="Advertiser"
              placeholder="All advertisers"
              clearable
              value={filters.advertiser}
              onChange={(advertiser) => setFilters({ advertiser })}
            />
          )}
        </FilterBar>
        <PagedTable label="Campaigns" paged={paged} columns={columns} empty={empty} />
      </Panel>
    </Page>
  );
}

function budgetOf(campaign: Campaign): ReactNode {
  return <BudgetBar campaign={campaign} daily={campaign.budget_total === null} />;
}
