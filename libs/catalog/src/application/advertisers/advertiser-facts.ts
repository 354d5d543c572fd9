import type { AdvertiserFacts } from '@adtill/billing';
import type { Advertiser } from '../../domain/advertiser';

export function factsOf({
  id,
  currency,
  timeZone,
  settings,
  suspension,
}: Advertiser): AdvertiserFacts {
  return {
    id,
    currency,
    timeZone,
    name: settings.name,
    country: settings.country,
    suspension: suspension && { reason: suspension.reason, since: suspension.since.toISOString() },
  };
}
