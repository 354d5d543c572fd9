import { randomUUID } from 'node:crypto';
import { nothing } from './loads';
import type { Bench } from './main';
import { drive, interleave } from './measure';
import { createCampaigns, type Stage } from './stage';

/** More than any machine opens in a second on one core. */
const LINKS_FOR_A_SECOND = 10_000;
const CAMPAIGNS_AT_A_TIME = 50;

/** Each link is opened once, and is billed. A click with a visitor is also checked for a repeat. */
export async function benchLinks({ stage, card, spread, rounds, seconds }: Bench) {
  const perClick = await createCampaigns(stage, 100, 10, { pricing_model: 'cpc', rate: '0.35' });
  const cases = {
    'Route that does nothing, beside links': () => drive(stage, nothing(spread), seconds),
    'One impression link a request, spread': opening(stage, spread, 'impression', seconds),
    'One click link a request, spread, with visitors': opening(stage, perClick, 'click', seconds),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  const [base, ...opened] = Object.entries(got);
  for (const [name, { rate }] of opened)
    card.atLeast(`${name} ÷ nothing`, rate / base![1].rate, 0.55);
}

/** A token ends in its signature, so this order is random. */
const byToken = (a: string, b: string) => (a.slice(-12) < b.slice(-12) ? -1 : 1);

export function opening(
  stage: Stage,
  campaigns: string[],
  kind: 'impression' | 'click',
  seconds: number,
) {
  const unopened: string[] = [];
  const billed = async () =>
    Number(await stage.one('SELECT coalesce(sum(units), 0) FROM billing.daily_totals'));
  return async () => {
    while (unopened.length < LINKS_FOR_A_SECOND * seconds)
      unopened.push(...(await linksOf(stage, campaigns, kind)));
    unopened.sort(byToken);
    const [had, billedBefore] = [unopened.length, await billed()];
    const path = () => unopened.pop()!;
    const sample = await drive(stage, { path, connections: 64, size: 1, expected: '' }, seconds);
    // A link answers alike whether it was billed, left out or spooled, so only the billed ones count.
    const share = ((await billed()) - billedBefore) / (had - unopened.length);
    return { ...sample, rate: sample.rate * Math.min(share, 1) };
  };
}

async function linksOf({ admin }: Stage, campaigns: string[], kind: string) {
  const first = Math.floor(Math.random() * (campaigns.length - CAMPAIGNS_AT_A_TIME));
  const { results } = await admin.ok('POST', '/eligibility', {
    campaigns: campaigns.slice(first, first + CAMPAIGNS_AT_A_TIME).map((id) => ({ id })),
    links: 'browser',
    visitor: randomUUID(),
  });
  return results.map(({ links }: any) => links[kind].slice(links[kind].indexOf('/links/')));
}
