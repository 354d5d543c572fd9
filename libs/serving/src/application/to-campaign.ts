import type { CampaignAllowance } from '@adtill/billing';
import { Calendar, fromDecimal, optional, parseCurrency, withinFunds } from '@adtill/kernel';
import type { Campaign } from '../domain/campaign';

export function toCampaign(plain: CampaignAllowance, at: Date): Campaign {
  const { terms } = plain;
  const budget = optional(plain.budget, ({ amount, reason }) => ({
    amount: fromDecimal(amount),
    reason,
  }));
  const funds = fromDecimal(plain.funds);
  return {
    id: terms.campaignId,
    at,
    advertiserId: terms.advertiserId,
    currency: parseCurrency(plain.currency),
    calendar: Calendar.of(plain.timeZone),
    revision: plain.revision,
    pricingModel: terms.pricingModel,
    rate: fromDecimal(terms.rate),
    landingUrl: terms.landingUrl,
    pacing: terms.pacing,
    budgetTotal: optional(terms.budgetTotal, fromDecimal),
    budgetDaily: optional(terms.budgetDaily, fromDecimal),
    startsOn: terms.startsOn,
    endsOn: terms.endsOn,
    spendTotal: fromDecimal(plain.spendTotal),
    spendToday: fromDecimal(plain.spendToday),
    offSchedule: plain.offSchedule,
    budget,
    funds,
    allowance: withinFunds(budget, funds),
  };
}
