import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useApi, type Schemas } from './client';

export type Advertiser = Schemas['AdvertiserResponse'];

export function useAdvertiserQuery(
  id: string | null | undefined,
): UseQueryResult<Advertiser, unknown> {
  const params = { path: { advertiser_id: id ?? '' } };
  return useApi('get', '/api/v1/advertisers/{advertiser_id}', { params }, { enabled: !!id });
}

/** Undefined while it loads, and for no id. */
export function useAdvertiser(id: string | null | undefined): Advertiser | undefined {
  return useAdvertiserQuery(id).data;
}

/** The advertisers of a page of rows, by id, in one request. */
export function useAdvertisers(
  rows: readonly { advertiser_id: string | null }[] | undefined,
): ReadonlyMap<string, Advertiser> {
  const ids = [...new Set(rows?.flatMap(({ advertiser_id: id }) => id ?? []))].sort();
  const { data } = useApi(
    'get',
    '/api/v1/advertisers',
    { params: { query: { ids: ids.join(), limit: 200 } } },
    // eslint-disable-next-line no-restricted-syntax -- They are looked up by id, so none stands in for another.
    { enabled: ids.length > 0, placeholderData: keepPreviousData },
  );
  return new Map(data?.data.map((advertiser) => [advertiser.id, advertiser]));
}
