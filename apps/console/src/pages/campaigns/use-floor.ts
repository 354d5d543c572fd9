import { isSpecialDeal } from '../../../../../libs/kernel/src/special-deal';
import { useApi, type Schemas } from '../../api/client';
import { toUnits } from '../../format/decimal';
import { useMay } from '../../session/session';
import type { Campaign, PricingModel } from './campaign';

/** Null where the rate card has none, and undefined while that is not known. */
export function useFloor(
  currency: string | undefined,
  model: PricingModel,
): Schemas['FloorResponse'] | null | undefined {
  const floors = useApi('get', '/api/v1/rate-card').data?.floors;
  if (!floors || !currency) return undefined;
  return floors.find((each) => each.currency === currency && each.pricing_model === model) ?? null;
}

/** Whether to offer more budget, days or items. Only the operator can extend a special deal. */
export function useMayExtend({ currency, pricing_model: model, rate, status }: Campaign): boolean {
  const { editCampaigns, seeAll } = useMay();
  const floor = useFloor(currency, model);
  if (!editCampaigns || status === 'archived') return false;
  if (seeAll) return true;
  if (floor === undefined) return false;
  return !isSpecialDeal(toUnits(rate), floor && { rate: toUnits(floor.rate) });
}
