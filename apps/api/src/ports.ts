import { BillingPort } from '@adtill/billing';
import { CatalogPort } from '@adtill/catalog';
import { IdentityPort } from '@adtill/identity';
import { PaymentsPort } from '@adtill/payments';
import type { PortShape } from '@adtill/platform';

export const IDENTITY: PortShape<IdentityPort> = {
  context: 'identity',
  token: IdentityPort,
  methods: {
    authenticate: 'read',
    authenticateBrowser: 'read',
    addPasswordLinks: 'write',
    createFirstAdminKey: 'write',
    createFirstAdminLink: 'write',
  },
};

export const CATALOG: PortShape<CatalogPort> = {
  context: 'catalog',
  token: CatalogPort,
  methods: { findAdvertisers: 'read', readBids: 'read', listImageOrigins: 'read', verify: 'scan' },
};

export const BILLING: PortShape<BillingPort> = {
  context: 'billing',
  token: BillingPort,
  methods: {
    putAdvertisers: 'write',
    removeAdvertiser: 'write',
    putTerms: 'write',
    removeCampaign: 'write',
    getStandings: 'read',
    filterByDelivery: 'read',
    countByDelivery: 'read',
    listTerms: 'read',
    listReceipts: 'read',
    settleReceipts: 'write',
    getAllowances: 'read',
    getAllowanceChanges: 'read',
    chargeServedEvents: 'write',
    chargeConversions: 'write',
    reverseEvents: 'write',
    getAddressees: 'read',
    renderDocuments: 'render',
    findVoidedPayments: 'read',
    findRecordedEvents: 'read',
    bookPayments: 'write',
    bookCardAdjustments: 'write',
    voidPayments: 'write',
    getAccounts: 'read',
    getInvoicesDue: 'read',
    matchWords: 'read',
    listPayments: 'read',
    enterOpeningItems: 'write',
    getBooksStart: 'read',
    listCardMovements: 'read',
    countRefundsAndWriteOffs: 'read',
    findLegalNames: 'read',
    search: 'read',
    verify: 'scan',
    verifySince: 'scan',
  },
};

export const PAYMENTS: PortShape<PaymentsPort> = {
  context: 'payments',
  token: PaymentsPort,
  methods: { verify: 'scan' },
};

export const PORTS: readonly PortShape[] = [IDENTITY, CATALOG, BILLING, PAYMENTS];

/** The contexts whose events another service may read. */
export const PUBLISHERS = ['identity', 'catalog', 'billing', 'serving', 'payments'] as const;
