import type { ReactNode } from 'react';
import { AdvertiserPicker } from './advertiser-picker';
import { useFilters } from './use-filters';

/** Keeps its choice in the URL, where a list reads it with `useFilters('advertiser')`. */
export function AdvertiserFilter(): ReactNode {
  const [filters, setFilters] = useFilters('advertiser');
  return (
    <AdvertiserPicker
      label="Advertiser"
      placeholder="All"
      clearable
      value={filters.advertiser}
      onChange={(advertiser) => setFilters({ advertiser })}
    />
  );
}
