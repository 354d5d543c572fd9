import { SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import type { SpendRow } from './spend';

/** Currencies are never added up. Unless one is asked for, the one with most traffic is shown. */
export function totalIn(
  totals: readonly SpendRow[] | undefined,
  currency: string | undefined,
): SpendRow | undefined {
  const busiestFirst = totals?.toSorted(
    (a, b) => b.impressions + b.clicks - a.impressions - a.clicks,
  );
  return totals?.find((total) => total.currency === currency) ?? busiestFirst?.[0];
}

interface CurrencySwitchProps {
  totals: readonly SpendRow[] | undefined;
  value: string | undefined;
  onChange: (currency: string) => void;
}

export function CurrencySwitch({ totals = [], ...props }: CurrencySwitchProps): ReactNode {
  if (totals.length < 2) return null;
  const currencies = totals.map(({ currency }) => currency);
  return <SegmentedControl aria-label="Currency" data={currencies} className="switch" {...props} />;
}
