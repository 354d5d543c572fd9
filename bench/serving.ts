import { nothing, pick } from './loads';
import type { Bench } from './main';
import { drive, interleave, type Load } from './measure';

/** Each request asks about 50 of the campaigns. Bodies are made beforehand, to spare the cores. */
export function eligibility(
  campaigns: string[],
  more: object,
  expected: string,
  variants = 200,
): Load {
  const candidate = (_: unknown, place: number) => ({ id: pick(campaigns), item: `sku-${place}` });
  const bodies = Array.from({ length: variants }, () =>
    JSON.stringify({ campaigns: Array.from({ length: 50 }, candidate), ...more }),
  );
  return { path: '/eligibility', connections: 64, size: 1, body: () => pick(bodies), expected };
}

export async function benchEligibility({ stage, card, hot, spread, rounds, seconds }: Bench) {
  const driving = (load: Load) => () => drive(stage, load, seconds);
  const withLinks = { links: 'browser', placement: 'search', visitor: 'visitor-1' };
  const cases = {
    'Route that does nothing, beside eligibility': driving(nothing(hot)),
    'Eligibility, 50 campaigns': driving(eligibility(spread, {}, '"eligible":true')),
    'Eligibility, 50 campaigns with links': driving(eligibility(spread, withLinks, '/links/click')),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  card.atLeast(
    'Eligibility, 50 campaigns ÷ nothing',
    got['Eligibility, 50 campaigns'].rate / got['Route that does nothing, beside eligibility'].rate,
    0.25,
  );
}
