import { useApi, type Schemas } from '../../api/client';
import type { PricingModel } from './campaign';

/** Null where the rate card has none, and undefined while that is not known. */
export function useFloor(
  currency: string | undefined,
  model: PricingModel,
): Schemas['FloorResponse'] | null | undefined {
  const floors = useApi('get', '/api/v1/rate-card').data?.floors;
  if (!floors || !currency) return undefined;
  return floors.find((each) => each.currency === currency && each.pricing_model === model) ?? null;
}
