import { Anchor } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate, formatMonth } from '../../format/dates';
import type { SpendRow } from './spend';

export const GROUP_NAMES = ['day', 'month', 'advertiser', 'campaign', 'item', 'placement'] as const;
export type Group = (typeof GROUP_NAMES)[number];

const link = (to: string, name: string | undefined): ReactNode => (
  <Anchor component={Link} to={to} inherit>
    {name}
  </Anchor>
);

export const GROUPS: Record<Group, { header: string; cell: (row: SpendRow) => ReactNode }> = {
  day: { header: 'Day', cell: ({ day = '' }) => formatDate(day).replaceAll(' ', '\u00a0') },
  month: { header: 'Month', cell: ({ month = '' }) => formatMonth(month) },
  advertiser: {
    header: 'Advertiser',
    cell: ({ advertiser_id: id = '', advertiser_name: name }) => link(`/advertisers/${id}`, name),
  },
  campaign: {
    header: 'Campaign',
    cell: ({ campaign_id: id = '', campaign_name: name }) => link(`/campaigns/${id}`, name),
  },
  item: { header: 'Item', cell: ({ item }) => item ?? 'No item' },
  placement: { header: 'Placement', cell: ({ placement }) => placement ?? 'No placement' },
};

export function isTime(group: Group): boolean {
  return group === 'day' || group === 'month';
}
