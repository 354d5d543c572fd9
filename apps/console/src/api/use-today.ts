import { addDays, today } from '../format/dates';
import { useApi } from './client';
import { useAdvertiserQuery } from './use-advertisers';

/** No clock is ahead of this zone's. */
const EARLIEST_ZONE = 'UTC+14';

/**
 * The day on which a period "until today" ends; undefined while it loads. That is the advertiser's
 * today. For all advertisers it is the reader's, or a later day on which one of them has spent.
 */
export function useToday(advertiserId: string | null | undefined): string | undefined {
  const advertiser = useAdvertiserQuery(advertiserId);
  const [here, latest] = [today(), today(EARLIEST_ZONE)];
  const ahead = useApi(
    'get',
    '/api/v1/reports/spend',
    { params: { query: { from: addDays(here, 1), to: latest, group_by: 'day' } } },
    { enabled: !advertiserId && here < latest },
  );
  // A read that failed is reported above the page, which goes on with the reader's day.
  const source = advertiserId ? advertiser : ahead;
  if (source.isLoading && !source.isFetched) return undefined;
  return advertiserId ? today(advertiser.data?.time_zone) : (ahead.data?.data.at(-1)?.day ?? here);
}
