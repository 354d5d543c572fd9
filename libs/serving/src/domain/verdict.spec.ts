import { fromDecimal as money, optional } from '@adtill/kernel';
import { aCampaign, anAccount, NOW } from '../../../billing/src/testing/builders';
import { asServed } from '../testing/as-served';
import { reasonAtPrice, verdictOn } from './verdict';

const [cent, half] = [money('0.01'), money('0.5')];

it.each([
  [null, aCampaign(), '1', null],
  ['out_of_funds', aCampaign(), '0.999999999', null],
  [null, aCampaign(), '0.5', '0.5'],
  ['out_of_funds', aCampaign(), '0.5', '0.500001'],
  [null, aCampaign(), '1', '9'],
  [null, aCampaign(), '0', '0'],
  [null, aCampaign({ rate: 0n }), '0', null],
  [null, aCampaign({}, 'cpm'), '0.001', null],
  ['out_of_funds', aCampaign({}, 'cpm'), '0.000999999', null],
  ['budget_total_exceeded', aCampaign({ budgetTotal: cent, budgetDaily: cent }), '0.5', null],
  ['budget_daily_exceeded', aCampaign({ budgetTotal: half, budgetDaily: cent }), '0.5', null],
  ['out_of_funds', aCampaign({ budgetTotal: half }), '0.01', null],
  ['paused', aCampaign({ status: 'paused' }), '0', '0'],
  ['suspended', aCampaign({ status: 'paused', suspended: true }), '9', null],
])('gives the reason %s (%#)', (reason, campaign, funds, price) => {
  const account = anAccount({ balance: money(funds) });
  const verdict = verdictOn(asServed(campaign, account, NOW));
  expect(reasonAtPrice(verdict, optional(price, money))).toBe(reason);
  expect(verdict.reason).toBe(campaign.stoppedBy(account, NOW));
});

it('still paces a campaign that a lower price makes affordable', () => {
  const campaign = aCampaign({ pacing: 'even', budgetDaily: money('10') });
  campaign.addSpend('2026-11-10', money('9.5'), 0n);
  const verdict = verdictOn(asServed(campaign, anAccount({ balance: money('9') }), NOW));
  expect([verdict.reason, reasonAtPrice(verdict, half)]).toEqual([
    'budget_daily_exceeded',
    'paced',
  ]);
});
