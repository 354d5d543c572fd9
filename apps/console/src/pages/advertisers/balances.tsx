import type { ReactNode } from 'react';
import { formatMonth } from '../../format/dates';
import { toUnits } from '../../format/decimal';
import { formatMoney } from '../../format/numbers';
import { Stat, Stats } from '../../ui/page';
import { isPrepaid, type Account } from './account';

export function Balances({ account }: { account: Account }): ReactNode {
  const money = (amount: string): string => formatMoney(amount, account.currency);
  const closed = account.closed_through;
  return (
    <Stats>
      <Stat label="Available" value={money(account.available)}>
        {explainAvailable(account)}
      </Stat>
      <Stat label="Balance" value={money(account.balance)}>
        {isPrepaid(account) ? 'Prepaid' : `Credit limit ${money(account.credit_limit)}`}
        {toUnits(account.owed_invoiced) > 0n && (
          <div>Due on invoices: {money(account.owed_invoiced)}</div>
        )}
      </Stat>
      <Stat label="Not yet invoiced" value={money(account.uninvoiced)}>
        {closed ? `After ${formatMonth(closed)}` : 'No month is closed yet'}
      </Stat>
      <Stat label="Promotional credit" value={money(account.promo_balance)}>
        Spent before cash
      </Stat>
    </Stats>
  );
}

function explainAvailable(account: Account): string {
  const hasFunds = toUnits(account.available) > 0n;
  const sentences = [
    hasFunds && 'To spend, before tax.',
    toUnits(account.tax_set_aside) > 0n &&
      `${formatMoney(account.tax_set_aside, account.currency)} is set aside for tax on spend not yet invoiced.`,
    !hasFunds &&
      toUnits(account.promo_balance) > 0n &&
      'Promotional credit can be spent once the shortfall is paid.',
    !hasFunds && 'Only free campaigns run without funds.',
  ];
  return sentences.filter(Boolean).join(' ');
}
