import type { ReactNode } from 'react';
import { addDays } from '../../format/dates';
import { formatChange, formatCount, formatMoney, formatPercent } from '../../format/numbers';
import { useMe } from '../../session/session';
import { Stat, Stats } from '../../ui/page';
import { useAccount } from '../advertisers/account';
import { useSpend, type SpendRow } from '../reports/spend';

export function Headlines({
  total,
  from,
  days,
}: {
  total: SpendRow | undefined;
  from: string;
  days: number;
}): ReactNode {
  const { advertiser_id: ownAdvertiserId } = useMe();
  const earlier = useSpend({ from: addDays(from, -days), to: addDays(from, -1), group_by: 'none' });
  const funds = ownAdvertiserId && <Funds advertiserId={ownAdvertiserId} />;
  if (!total) return funds && <Stats>{funds}</Stats>;
  const before = earlier.data?.find(({ currency }) => currency === total.currency)?.billed ?? '0';
  const change = formatChange(total.billed, before);
  const money = (amount: string): string => formatMoney(amount, total.currency);
  return (
    <Stats>
      {funds}
      <Stat label="Spend" value={money(total.billed)}>
        {change && `${change} on the ${days} days before`}
      </Stat>
      <Stat label="Clicks" value={formatCount(total.clicks)}>
        {total.ctr &&
          `${formatPercent(total.ctr)} of ${formatCount(total.impressions)} impressions`}
      </Stat>
      <Stat label="Conversions" value={formatCount(total.conversions)}>
        {money(total.sales)} in sales
      </Stat>
      {!ownAdvertiserId && (
        <Stat label="Overdelivery cost" value={money(total.absorbed)}>
          Delivered, but not billed
        </Stat>
      )}
    </Stats>
  );
}

function Funds({ advertiserId }: { advertiserId: string }): ReactNode {
  const { data } = useAccount(advertiserId);
  return (
    <Stat label="Available funds" value={data ? formatMoney(data.available, data.currency) : '–'}>
      What your campaigns can still spend
    </Stat>
  );
}
