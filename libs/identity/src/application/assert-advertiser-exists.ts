import type { CatalogPort } from '@adtill/catalog';
import { InvalidError, type Id } from '@adtill/kernel';

export async function assertAdvertiserExists(
  catalog: Pick<CatalogPort, 'findAdvertisers'>,
  advertiserId: Id | null,
): Promise<void> {
  if (advertiserId === null) return;
  const [advertiser] = await catalog.findAdvertisers([advertiserId]);
  if (!advertiser) throw InvalidError.field('advertiser_id', 'names no advertiser');
}
