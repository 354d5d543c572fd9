import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { statusOf } from './api-error';
import { api, bodyOf, type Schemas } from './client';

export type Seller = Schemas['SellerResponse'];

/** Null until a seller is set. */
export function useSeller(): UseQueryResult<Seller | null> {
  return useQuery({
    queryKey: ['seller'],
    queryFn: () =>
      bodyOf(api.GET('/api/v1/seller')).catch((error: unknown) => {
        if (statusOf(error) === 404) return null;
        throw error;
      }),
    // The seller's form starts from this, and an old version would be a conflict.
    gcTime: 0,
  });
}
