import { Anchor, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Advertiser } from '../../api/use-advertisers';
import { formatMoney } from '../../format/numbers';
import { TwoLines } from '../../ui/two-lines';
import type { Line } from './line';

const KINDS = { new: '', recorded: ', typed in before', void: ', voided' };

interface PartsProps {
  line: Line;
  advertisers: ReadonlyMap<string, Advertiser>;
}

export function Parts({ line: { parts }, advertisers }: PartsProps): ReactNode {
  return (
    <Stack gap={4}>
      {parts.map(({ advertiser_id: id, invoice_id, kind, ...part }, place) => (
        <TwoLines
          key={place}
          below={`${formatMoney(part.payment_amount, part.payment_currency)}${invoice_id ? ' for an invoice' : ''}${KINDS[kind]}`}
        >
          <Anchor
            component={Link}
            to={invoice_id ? `/invoices/${invoice_id}` : `/advertisers/${id}`}
            size="sm"
          >
            {advertisers.get(id)?.name ?? 'Advertiser'}
          </Anchor>
        </TwoLines>
      ))}
    </Stack>
  );
}
