import type { Id } from '@adtill/kernel';

/** Billing once knew every link's campaign. If it does not now, its database may yet be put right. */
export function unknownCampaign(id: Id): Error {
  return new Error(`Billing does not know the campaign ${id}. Is it on the right database?`);
}
