import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { inWords } from '../../format/names';
import type { CardPayment } from './card';

const COLORS = { pending: 'indigo', paid: 'teal', failed: 'red', expired: 'gray' };

export const STATUSES = ['pending', 'paid', 'failed', 'expired'] as const;

export function CardPaymentStatus({ payment }: { payment: CardPayment }): ReactNode {
  if (payment.problem) return <Badge color="red">Not booked</Badge>;
  return <Badge color={COLORS[payment.status]}>{inWords(payment.status)}</Badge>;
}

export function purposeOf({ kind, invoice_id: invoiceId }: CardPayment): string {
  if (kind === 'automatic') return 'Automatic top-up';
  return invoiceId ? 'Invoice payment' : 'Top-up';
}
