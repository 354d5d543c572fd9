import { Calendar, fromDecimal as money, toDecimal } from '@adtill/kernel';
import { aCampaign, anEvent } from '../../testing/builders';
import { judge } from './outcome';

const half = money('0.5');

it.each([
  ['1 0 null', aCampaign(), {}, '1'],
  ['0 0 null', aCampaign({ status: 'paused' }), { kind: 'impression' }, '9'],
  ['0.000000001 0 null', aCampaign({}, 'cpm'), { kind: 'impression', price: '0.000001' }, '9'],
  ['2 0 null', aCampaign({}, 'cpa'), { kind: 'conversion', quantity: 2, value: '80' }, '9'],
  ['1 2 above_rate', aCampaign(), { price: '3' }, '9'],
  ['0.5 2.5 out_of_funds', aCampaign(), { price: '3' }, '0.5'],
  ['0.5 0.5 budget_daily_exceeded', aCampaign({ budgetDaily: half }), {}, '0.5'],
  ['0.5 0.5 budget_total_exceeded', aCampaign({ budgetDaily: half, budgetTotal: half }), {}, '0.5'],
  ['0 1 archived', aCampaign({ status: 'archived' }), {}, '0'],
  ['0 1 not_started', aCampaign(), { served_at: '2026-11-09T23:59:59Z' }, '9'],
  ['0 1 ended', aCampaign({ startsOn: '2026-11-01', endsOn: '2026-11-09' }), {}, '9'],
])('bills, absorbs and explains: %s', (expected, campaign, fields, funds) => {
  const { billed, absorbed, reason } = judge(
    anEvent(fields),
    campaign,
    Calendar.of('UTC'),
    money(funds),
  );
  expect(`${toDecimal(billed)} ${toDecimal(absorbed)} ${reason}`).toBe(expected);
});
