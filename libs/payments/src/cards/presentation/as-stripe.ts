import { actAs } from '@adtill/platform';

/** The books name Stripe as the author of card money, whoever happened to ask about it. */
export function asStripe<T>(work: () => T): T {
  return actAs({ actor: 'stripe' }, work);
}
