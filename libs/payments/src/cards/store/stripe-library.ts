// Imported only once cards are used, because the library takes a quarter of a second to load.
import Stripe from 'stripe';

export function createClient(secretKey: string, config: Stripe.StripeConfig): Stripe {
  return new Stripe(secretKey, config);
}
