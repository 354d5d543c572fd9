import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Schemas } from '../../api/client';
import { inWords } from '../../format/names';

const COLORS = {
  open: 'indigo',
  overdue: 'red',
  paid: 'teal',
  cancelled: 'gray',
  uncollectible: 'orange',
};

export const STATUSES = ['open', 'overdue', 'paid', 'cancelled', 'uncollectible'] as const;

export function InvoiceStatus({
  status,
}: {
  status: Schemas['InvoiceResponse']['status'];
}): ReactNode {
  return <Badge color={COLORS[status]}>{inWords(status)}</Badge>;
}
