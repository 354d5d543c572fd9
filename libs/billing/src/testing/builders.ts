import { fromDecimal, parseId, type PricingModel } from '@adtill/kernel';
import { Campaign } from '../campaigns/domain/campaign';
import type { Terms } from '../campaigns/domain/terms';
import type { AdEvent } from '../charging/domain/ad-event';
import { parseEvent } from '../charging/presentation/parse-events';
import { Account } from '../ledger/domain/account';
import type { AccountState } from '../ledger/domain/account-state';

export const NOW = new Date('2026-11-10T12:00:00Z');
const TODAY = '2026-11-10';
const advertiserId = parseId('00000000-0000-7000-8000-00000000000a');
const campaignId = parseId('00000000-0000-7000-8000-00000000000c');

export function anAccount(state: Partial<AccountState> = {}): Account {
  return new Account({ ...Account.open(advertiserId, 'EUR', 'UTC').state, ...state });
}

/** Pays 1.00 a click from today on, with no budget. */
export function aCampaign(
  changes: Partial<Terms> = {},
  pricingModel: PricingModel = 'cpc',
): Campaign {
  const terms: Terms = {
    status: 'active',
    suspended: false,
    name: 'Spring',
    rate: fromDecimal('1'),
    budgetTotal: null,
    budgetDaily: null,
    startsOn: TODAY,
    endsOn: null,
    pacing: 'asap',
    landingUrl: null,
    purchaseOrder: null,
    externalId: null,
    ...changes,
  };
  return Campaign.start({ id: campaignId, pricingModel }, terms, anAccount(), NOW);
}

export function anEvent(fields: object = {}): AdEvent {
  return parseEvent({ id: 'e1', campaign_id: campaignId, kind: 'click', ...fields }, NOW);
}
