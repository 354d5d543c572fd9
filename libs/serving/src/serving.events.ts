import { eventsOf } from '@adtill/kernel';

// Subscribers rely on these fields: add, but never remove. No secret belongs here.
const define = eventsOf('serving');

export const LinkSecretRotated = define<null, { number: number; revoked: number }>(
  'link_secret.rotated',
);

export const PurchaseReturned = define<null, { reference: string; items: string[] }>(
  'purchase.returned',
);
