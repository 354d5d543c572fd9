import type { Id } from '@adtill/kernel';
import { uuidv7 } from 'uuidv7';

/** A new campaign, as catalog would give it to billing's port. */
export const termsFor = (advertiserId: Id) =>
  ({
    campaignId: uuidv7() as Id,
    advertiserId,
    pricingModel: 'cpc',
    status: 'active',
    suspended: false,
    name: 'Frühling 春',
    rate: '1',
    budgetTotal: '10',
    budgetDaily: null,
    startsOn: '2020-01-01',
    endsOn: null,
    pacing: 'asap',
    landingUrl: null,
    purchaseOrder: null,
    externalId: null,
  }) as const;
