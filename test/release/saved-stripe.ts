import { StripeStandIn } from '@test/stripe';

const MAPS = ['sessions', 'intents', 'charges', 'cards', 'orders'] as const;
const LISTS = ['refunds', 'disputes', 'events'] as const;

export type StripeRecords = Record<(typeof MAPS | typeof LISTS)[number], any[]>;

/** A stand-in whose records outlast the recording, as Stripe's outlast an upgrade. */
class SavedStripe extends StripeStandIn {
  apiUrl = '';
  /** Its clock is stopped, as the build's is. */
  time = '';
  override readonly now = () => Date.parse(this.time) / 1000;

  save(): StripeRecords {
    const records = [...MAPS, ...LISTS].map((name) => [name, [...this[name]]]);
    return structuredClone(Object.fromEntries(records));
  }

  restore(saved: StripeRecords) {
    const records = structuredClone(saved);
    for (const name of MAPS) for (const [id, record] of records[name]) this[name].set(id, record);
    for (const name of LISTS) this[name].push(...records[name]);
  }
}

export async function startSavedStripe() {
  const stripe = await new SavedStripe().listen();
  stripe.apiUrl = stripe.url;
  // A build stores the addresses of checkout pages, so they must not hold this run's port.
  stripe.url = 'https://checkout.stripe.invalid';
  return stripe;
}
