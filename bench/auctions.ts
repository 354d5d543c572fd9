import { setTimeout as sleep } from 'node:timers/promises';
import { click } from '../test/support/api-client';
import { nothing, pick } from './loads';
import type { Bench } from './main';
import {
  addCampaigns,
  addItems,
  itemNumbered,
  ITEMS_PER_CAMPAIGN,
  serveAuctions,
} from './marketplace';
import { drive, interleave, type Load } from './measure';
import { eligibility } from './serving';
import { setStage, type Stage } from './stage';

/** While the auctions run, each of these happens ten times a second. */
const CLICKS_AT_A_TIME = 50;
const BIDS_AT_A_TIME = 10;
const CHANGE_INTERVAL_MS = 100;

const below = (limit: number) => Math.floor(Math.random() * limit);

/** Every candidate is promoted. Bodies are made beforehand, and are enough to reach most items. */
export function auctions(itemCount: number): Load {
  const candidate = () => ({
    item: itemNumbered(below(itemCount)),
    quality: (1 + below(1_000)) / 1_000,
  });
  const bodies = Array.from({ length: 5_000 }, (_, number) =>
    JSON.stringify({
      currency: 'EUR',
      slots: 3,
      candidates: Array.from({ length: 200 }, candidate),
      placement: 'search',
      visitor: `visitor-${number}`,
    }),
  );
  return {
    path: '/auctions',
    connections: 64,
    size: 1,
    body: () => pick(bodies),
    expected: '"rank":3',
  };
}

export async function whileChanging<T>(
  { admin }: Stage,
  campaigns: string[],
  work: () => Promise<T>,
) {
  const bill = () =>
    admin.send(...Array.from({ length: CLICKS_AT_A_TIME }, () => click(pick(campaigns))));
  const changeBids = () => {
    const place = below(campaigns.length);
    const items = Array.from({ length: BIDS_AT_A_TIME }, (_, each) => ({
      item: itemNumbered(place * ITEMS_PER_CAMPAIGN + each),
      bid: (10 + below(190)) / 100,
    }));
    return admin.ok('PATCH', `/campaigns/${campaigns[place]}/items`, { items });
  };
  const changes: Promise<unknown>[] = [];
  const timer = setInterval(() => changes.push(bill(), changeBids()), CHANGE_INTERVAL_MS);
  const result = await work().finally(() => clearInterval(timer));
  await Promise.all(changes);
  // The server takes the last changes in before the next case is timed.
  await sleep(1_000);
  return result;
}

/** It has a database of its own, so that the other parts run without a million items. */
export async function benchAuctions(bench: Bench) {
  const { card, items } = bench;
  const stage = await setStage();
  try {
    const campaigns = await addCampaigns(stage, items / ITEMS_PER_CAMPAIGN);
    await stage.stopServer();
    const withoutItems = await (await serveAuctions(stage)).stop();
    await addItems(stage);

    const idle = await serveAuctions(stage);
    const addedBytes = (await idle.stop()).peakBytes - withoutItems.peakBytes;
    card.under(`The index of ${items.toLocaleString('en')} items, MB`, addedBytes / 1e6, 400);
    card.under('Seconds from the start to the first auction', idle.readySeconds, 15);

    const server = await serveAuctions(stage);
    try {
      await compareEligibility({ ...bench, stage: server.stage }, campaigns);
      await compareAuctions({ ...bench, stage: server.stage }, campaigns);
    } finally {
      const { peakBytes } = await server.stop();
      card.under('The same under load, MB', (peakBytes - withoutItems.peakBytes) / 1e6, 400);
    }
    const verified = await stage.cli(['verify']);
    if (verified.status !== 0) throw new Error(`After the auctions: ${verified.stdout}`);
  } finally {
    await stage.clear();
  }
}

async function compareEligibility({ stage, card, rounds, seconds }: Bench, campaigns: string[]) {
  const random = eligibility(campaigns, {}, '"eligible":true', 2_000);
  const same = eligibility(campaigns, {}, '"eligible":true', 1);
  const cases = {
    'Eligibility, the same 50 campaigns': () => drive(stage, same, seconds),
    'Eligibility, 50 random campaigns': () => drive(stage, random, seconds),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  const ratio =
    got['Eligibility, 50 random campaigns'].rate / got['Eligibility, the same 50 campaigns'].rate;
  card.atLeast('Eligibility, random ÷ the same', ratio, 0.8);
}

async function compareAuctions(
  { stage, card, rounds, seconds, items }: Bench,
  campaigns: string[],
) {
  const load = auctions(items);
  const cases = {
    'Route that does nothing, beside auctions': () => drive(stage, nothing(campaigns), seconds),
    Auctions: () => drive(stage, load, seconds),
    'Auctions amid changes': () =>
      whileChanging(stage, campaigns, () => drive(stage, load, seconds)),
  };
  for (const warmUp of Object.values(cases)) await warmUp();
  const got = await interleave(cases, rounds);
  card.add(got);
  const baseline = got['Route that does nothing, beside auctions'];
  for (const name of ['Auctions', 'Auctions amid changes'] as const) {
    card.atLeast(`${name} ÷ nothing`, got[name].rate / baseline.rate, 0.25);
    card.under(`${name}, p99 ÷ nothing`, got[name].p99Ms / baseline.p99Ms, 4);
  }
}
