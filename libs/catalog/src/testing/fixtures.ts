import { parseId, type Caller, type Retryer, type Transactor } from '@adtill/kernel';
import { createAdvertiser } from '../domain/advertiser';
import { createCampaign, type CampaignDraft } from '../domain/campaign';

export const NOW = new Date('2026-11-03T02:00:00Z');
export const idOf = (n: number) =>
  parseId(`00000000-0000-7000-8000-${String(n).padStart(12, '0')}`);
export const OPERATOR: Caller = {
  actor: 'cli',
  name: 'Command line',
  role: 'admin',
  advertiserId: null,
};

export const anAdvertiser = (fields = {}) =>
  createAdvertiser(
    idOf(1),
    { name: 'Acme', country: 'DE', currency: 'EUR', timeZone: null, externalId: null, ...fields },
    NOW,
  );

const DRAFT: CampaignDraft = {
  advertiserId: idOf(1),
  pricingModel: 'cpc',
  name: 'Spring',
  rate: '1',
  budgetTotal: '10',
  budgetDaily: null,
  startsOn: null,
  endsOn: null,
  pacing: null,
  landingUrl: null,
  purchaseOrder: null,
  externalId: null,
};

export const aCampaign = (fields = {}, advertiser = anAdvertiser()) =>
  createCampaign(idOf(2), advertiser, { ...DRAFT, ...fields }, NOW);

/** Runs work once and undoes nothing: rollback is tested on PostgreSQL. */
export const direct: Transactor & Retryer = {
  run: (work) => work(),
  nested: (work) => work(),
  detached: (work) => work(),
};
