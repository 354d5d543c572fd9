import { addDays } from '../../format/dates';
import type { Period } from '../../ui/period-filter';
import type { Filters } from '../../ui/use-filters';
import { useSpend } from './spend';

/**
 * The dates in the address. Without them, a campaign's report covers the days on which it
 * delivered, and any other the last 30. Undefined while those are not known.
 */
export function useReportPeriod(
  { from, to, campaign }: Filters<'from' | 'to' | 'campaign'>,
  today: string | undefined,
): Period | undefined {
  const followsCampaign = !!campaign && !from && !to;
  const days = useSpend({ campaign_id: campaign, group_by: 'day' }, followsCampaign);
  if (followsCampaign) {
    const [first, last] = [days.data?.[0]?.day, days.data?.at(-1)?.day];
    if (first && last) return { from: first, to: last };
    if (!days.isFetched) return undefined;
  }
  const end = to ?? today;
  return end === undefined ? undefined : { from: from ?? addDays(end, -29), to: end };
}
