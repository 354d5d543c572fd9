import type { AdvertiserFacts } from '@adtill/billing';
import type { Advertiser } from '../../domain/advertiser';

export function factsOf({ id, currency, timeZone, settings }: Advertiser): AdvertiserFacts {
  return { id, currency, timeZone, name: settings.name, country: settings.country };
}
