import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import { IdentityPort } from '@adtill/identity';
import type { PortShape } from '@adtill/platform';
import { ServingPort } from '@adtill/serving';

const OUTBOX = { readOutbox: 'read', acknowledgeOutbox: 'write' } as const;

export const IDENTITY: PortShape<IdentityPort> = {
  context: 'identity',
  token: IdentityPort,
  methods: {
    ...OUTBOX,
    authenticate: 'read',
    authenticateBrowser: 'read',
    createFirstAdminKey: 'write',
    createFirstAdminLink: 'write',
  },
};

export const CATALOG: PortShape<CatalogPort> = {
  context: 'catalog',
  token: CatalogPort,
  methods: { ...OUTBOX, findAdvertisers: 'read', verify: 'scan' },
};

export const BILLING: PortShape<BillingPort> = {
  context: 'billing',
  token: BillingPort,
  methods: {
    ...OUTBOX,
    putAdvertisers: 'write',
    removeAdvertiser: 'write',
    putTerms: 'write',
    removeCampaign: 'write',
    getStandings: 'read',
    listTerms: 'read',
    listReceipts: 'read',
    settleReceipts: 'write',
    getAllowances: 'read',
    chargeServedEvents: 'write',
    findRecordedEvents: 'read',
    verify: 'scan',
  },
};

export const SERVING: PortShape<ServingPort> = {
  context: 'serving',
  token: ServingPort,
  methods: OUTBOX,
};

export const PORTS: readonly PortShape[] = [IDENTITY, CATALOG, BILLING, SERVING];
