import { aCampaign, anAdvertiser, idOf, NOW } from '../testing/fixtures';
import { changeCampaign, type CampaignChanges } from './campaign';

const change = (changes: object, campaign = aCampaign()) =>
  changeCampaign(campaign, changes as CampaignChanges, NOW);

it.each([
  [{ name: ' ' }, 'name must not be empty'],
  [{ rate: '0.0000001' }, 'rate must have at most 6 decimals'],
  [{ budgetTotal: '0' }, 'budget_total must be more than zero'],
  [{ budgetTotal: '1.001' }, 'budget_total must have at most 2 decimals'],
  [{ budgetTotal: null }, 'budget_total is required'],
  [{ budgetDaily: '10.01' }, 'budget_daily must be at most budget_total'],
  [{ startsOn: '2026-02-30' }, 'starts_on must be a date'],
  [{ endsOn: '2026-11-02' }, 'ends_on must not be before starts_on'],
  [{ landingUrl: 'javascript:void 0' }, 'landing_url must be an http'],
])('refuses %j on creation and change alike', (fields, message) => {
  expect(() => aCampaign(fields)).toThrow(message);
  expect(() => change(fields)).toThrow(message);
});

it('counts budgets in the advertiser’s currency', () => {
  const yen = anAdvertiser({ currency: 'JPY' });
  expect(() => aCampaign({ budgetTotal: '1.5' }, yen)).toThrow('must be a whole number');
});

it.each([{ advertiserId: idOf(9) }, { pricingModel: 'cpm' }])('never changes to %j', (changes) => {
  expect(() => change(changes)).toThrow('never changes');
});

it('makes no new version of the same settings', () => {
  const campaign = aCampaign();
  expect(change({ rate: 1, name: ' Spring ', pricingModel: 'cpc' }, campaign)).toBe(campaign);
});
