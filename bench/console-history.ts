import { addDays, addMonths, monthOf } from '@adtill/kernel';
import { click, type ApiClient } from '../test/support/api-client';
import { ADDRESS, SELLER } from '../test/support/finance';

export const CAMPAIGNS_EACH = 10;
const HISTORY_DAYS = 90;
const RATE = 0.5;
const PRODUCTS = ['Boots', 'Coffee', 'Lamps', 'Toys', 'Pens', 'Speakers', 'Tea'];

/** Of every hundred campaigns. Some more are stopped with their advertisers. */
const FATES = Object.entries({
  running: 54,
  ended: 15,
  archive: 8,
  pause: 7,
  scheduled: 3,
  spent: 4,
  low: 4,
  doneToday: 4,
  suspend: 1,
}).flatMap(([fate, share]) => Array<string>(share).fill(fate));

const today = new Date().toISOString().slice(0, 10);
const ago = (days: number) => addDays(today, -days);

/** Three months of business through the API: spend on every day, two closed months and their payments. */
export async function playHistory(api: ApiClient, advertisers: number) {
  await api.ok('PUT', '/seller', SELLER);
  for (let number = 0; number < advertisers; number++) await addAdvertiser(api, number);
  const lastMonth = addMonths(monthOf(today), -1);
  await api.ok('POST', '/invoice-runs', { month: lastMonth });
  const { data: invoices } = await api.ok('GET', '/invoices?limit=200');
  for (const [place, { id, advertiser_id, month, amount_due }] of invoices.entries()) {
    const isPaid = month === lastMonth ? place % 5 < 3 : place % 11 > 0;
    if (isPaid && Number(amount_due) > 0)
      await api.pay(advertiser_id, amount_due, { invoice_id: id });
  }
}

async function addAdvertiser(api: ApiClient, number: number) {
  const isAbroad = number % 5 === 4;
  const { id } = await api.createAdvertiser({
    name: `Shop ${number}`,
    ...(isAbroad && { country: 'US', currency: 'USD' }),
  });
  const plans = Array.from({ length: CAMPAIGNS_EACH }, (_, place) =>
    plan(number * CAMPAIGNS_EACH + place),
  );
  const [isOutOfFunds, isPrepaid] = [number % 17 === 3, number % 3 === 0];
  await api.ok('PATCH', `/advertisers/${id}/account`, {
    address: number === 11 ? null : ADDRESS,
    tax_rate: isAbroad ? '0' : '19',
    credit_limit: isOutOfFunds || isPrepaid ? '0' : '10000000',
  });
  const cost = plans.reduce((sum, { spend }) => sum + spend, 0);
  if (isOutOfFunds || isPrepaid) await api.pay(id, (cost * (isOutOfFunds ? 1.05 : 1.5)).toFixed(2));

  const campaigns = plans.map(({ terms }) => ({ advertiser_id: id, ...terms }));
  const { results } = await api.ok('POST', '/campaigns/batch', { campaigns });
  const ids: string[] = results.map(({ campaign }: any) => campaign.id);
  const events = plans.flatMap(({ days }, place) =>
    days.map(({ day, quantity }) =>
      click(ids[place]!, { quantity, occurred_at: `${day}T00:00:00Z` }),
    ),
  );
  await api.send(...events);
  for (const [place, { fate }] of plans.entries()) {
    if (!['archive', 'pause', 'suspend'].includes(fate)) continue;
    await api.ok(
      'POST',
      `/campaigns/${ids[place]}/${fate}`,
      fate === 'suspend' ? { reason: 'Review' } : undefined,
    );
  }
  if (number === 7) await api.ok('POST', `/advertisers/${id}/suspend`, { reason: 'Unpaid' });
}

/** A campaign's terms and its clicks on each day. The same number always gives the same plan. */
function plan(number: number) {
  const fate = FATES[(number * 37) % FATES.length]!;
  const firstAgo = fate === 'scheduled' ? -5 : HISTORY_DAYS - ((number * 13) % 45);
  const lastAgo = ['ended', 'archive', 'pause', 'suspend'].includes(fate) ? 2 + (number % 40) : 0;
  // Most campaigns are small, and a few spend a hundred times as much.
  const usual = Math.round(10 * 150 ** ((((number * 61) % 499) / 499) ** 3));
  const days = Array.from({ length: Math.max(0, firstAgo - lastAgo + 1) }, (_, index) => ({
    day: ago(firstAgo - index),
    quantity: Math.ceil(usual * (0.7 + ((number + index * 5) % 7) / 10)),
  }));
  const spend = days.reduce((sum, { quantity }) => sum + quantity * RATE, 0);
  const budgets: Record<string, object> = {
    spent: { budget_total: spend.toFixed(2) },
    low: { budget_total: (spend * 1.1).toFixed(2) },
    doneToday: { budget_daily: (usual * RATE * 0.6).toFixed(2) },
  };
  const ample =
    number % 2 ? { budget_total: (1000 + spend * 2).toFixed(2) } : { budget_daily: String(usual) };
  const terms = {
    name: `${PRODUCTS[number % PRODUCTS.length]} ${number}`,
    pricing_model: 'cpc',
    rate: String(RATE),
    starts_on: ago(firstAgo),
    ends_on: fate === 'ended' ? ago(lastAgo) : null,
    ...(budgets[fate] ?? ample),
  };
  return { fate, days, spend, terms };
}
