import { Anchor, SimpleGrid, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useApi } from '../../api/client';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { Facts, Panel } from '../../ui/page';
import { Loaded } from '../../ui/states';
import { pathOf, useAccount, type AdvertiserProps } from './account';
import { DueDate } from './open-items';

/** The balance takes off all spend, and so says nothing of what is to be paid now. */
export function WhatIsDue({ advertiser }: AdvertiserProps): ReactNode {
  const account = useAccount(advertiser.id);
  const openItems = useApi('get', '/api/v1/advertisers/{advertiser_id}/open-items', {
    params: pathOf(advertiser),
  });
  const money = (amount: string): string => formatMoney(amount, advertiser.currency);
  return (
    <Panel
      title="What is due"
      description="As of today. Spend is due only once it is on an invoice."
    >
      <SimpleGrid cols={{ base: 1, md: 2 }} spacing={48} verticalSpacing="xs">
        <Loaded query={openItems} rows={2}>
          {({ data, total_due: due, total_overdue: overdue }) => (
            <div>
              <Facts
                facts={{
                  'Invoiced and unpaid': <strong>{money(due)}</strong>,
                  'Of that, overdue': toUnits(overdue) > 0n ? money(overdue) : null,
                }}
              />
              {data.map((item) => (
                <Text key={item.id} size="xs" className="wraps">
                  {money(item.amount_due)} of{' '}
                  <Anchor component={Link} to={`/invoices/${item.id}`} inherit underline="always">
                    {item.number}
                  </Anchor>{' '}
                  · <DueDate item={item} />
                </Text>
              ))}
            </div>
          )}
        </Loaded>
        <Loaded query={account} rows={2}>
          {({ uninvoiced, tax_set_aside: tax }) => (
            <Facts
              facts={{
                'Not yet invoiced': money(uninvoiced),
                'Tax to come on that': toUnits(tax) > 0n ? money(tax) : null,
              }}
            />
          )}
        </Loaded>
      </SimpleGrid>
    </Panel>
  );
}
