import type { UseQueryResult } from '@tanstack/react-query';
import { useApi, type Schemas } from '../../api/client';
import type { Advertiser } from '../../api/use-advertisers';
import { toUnits } from '../../format/decimal';

export type Account = Schemas['AccountResponse'];

/** What each part of an advertiser's page is given. */
export interface AdvertiserProps {
  advertiser: Advertiser;
}

export const TAX_CATEGORIES: Record<Account['tax_category'], string> = {
  standard: 'Standard rate',
  reverse_charge: 'Reverse charge',
  exempt: 'Exempt',
  outside_scope: 'Outside the scope of tax',
};

export function treatmentInWords(tax: Pick<Account, 'tax_category' | 'tax_rate'>): string {
  return tax.tax_category === 'standard'
    ? `Tax at ${tax.tax_rate}%`
    : TAX_CATEGORIES[tax.tax_category];
}

export function pathOf({ id }: { id: string }): { path: { advertiser_id: string } } {
  return { path: { advertiser_id: id } };
}

export function useAccount(id: string): UseQueryResult<Account, unknown> {
  return useApi('get', '/api/v1/advertisers/{advertiser_id}/account', { params: pathOf({ id }) });
}

export function isPrepaid(account: Pick<Account, 'credit_limit'>): boolean {
  return toUnits(account.credit_limit) === 0n;
}
