import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';

type Channel = Schemas['PaymentResponse']['channel'];
export type ManualChannel = Exclude<Channel, 'card'>;

export const CHANNELS: Record<Channel, string> = {
  bank: 'Bank',
  card: 'Card',
  netting: 'Marketplace payout',
};

/** Card money is never typed in. */
export function ChannelSelect(props: Omit<SelectProps, 'data'>): ReactNode {
  const data = (['bank', 'netting'] as const).map((value) => ({ value, label: CHANNELS[value] }));
  return <Select data={data} allowDeselect={false} {...props} />;
}
