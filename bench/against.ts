import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { click } from '../test/support/api-client';
import { SELLER } from '../test/support/finance';
import { auctions, whileChanging } from './auctions';
import { addAdvertisers, closeMonth } from './closing';
import { compare, type Cases } from './compare';
import { importEvents } from './growth';
import { opening } from './links';
import { batches, batchesWithItems, duplicates, nothing, pick, singles } from './loads';
import type { Bench } from './main';
import { addCampaigns, addItems, ITEMS_PER_CAMPAIGN, serveAuctions } from './marketplace';
import { drive, repeat, type Load, type Sample } from './measure';
import { createShoppers, purchases } from './purchases';
import { eligibility } from './serving';
import { createCampaigns, setStage, type Stage } from './stage';

const ITEMS = 100_000;
const CLOSED_ADVERTISERS = 300;
const IMPORTED_ROWS = 300_000;

/** This build beside the built checkout at `--against`. Each group of cases gets two new databases. */
export async function benchAgainst({ against, card, rounds, seconds }: Bench) {
  if (!against) return console.error('  left out; give --against with another built checkout');
  for (const casesOn of [charging, serving, auctioning, backOffice, longWork]) {
    const [other, own] = [await setStage({ checkout: resolve(against) }), await setStage()];
    try {
      const sides = {
        'other build': await casesOn(other, seconds),
        'this build': await casesOn(own, seconds),
      };
      await compare(sides, card, rounds);
    } finally {
      for (const stage of [other, own]) await stage.clear();
    }
  }
}

async function charging(stage: Stage, seconds: number): Promise<Cases> {
  const driving = (load: Load) => () => drive(stage, load, seconds);
  const [hot, spread] = [await createCampaigns(stage, 1, 1), await createCampaigns(stage, 100, 10)];
  return {
    'Route that does nothing': driving(nothing(hot)),
    'Batches, hot': driving(batches(hot)),
    'Batches, spread': driving(batches(spread)),
    'Batches, 10,000 items': driving(batchesWithItems(spread)),
    'Duplicates, spread': driving(await duplicates(stage, spread)),
    'One event a request, hot': driving(singles(hot)),
    'One event a request, spread': driving(singles(spread)),
  };
}

async function serving(stage: Stage, seconds: number): Promise<Cases> {
  const driving = (load: Load) => () => drive(stage, load, seconds);
  const campaigns = await createCampaigns(stage, 100, 10, { pricing_model: 'cpc', rate: '0.35' });
  return {
    Eligibility: driving(eligibility(campaigns, {}, '"eligible":true')),
    'One click link a request': opening(stage, campaigns, 'click', seconds),
    Purchases: driving(purchases(await createShoppers(stage, campaigns))),
  };
}

async function auctioning(empty: Stage, seconds: number): Promise<Cases> {
  const campaigns = await addCampaigns(empty, ITEMS / ITEMS_PER_CAMPAIGN);
  await empty.stopServer();
  await addItems(empty);
  const { stage } = await serveAuctions(empty);
  const load = auctions(ITEMS);
  const run = () => drive(stage, load, seconds);
  return { Auctions: run, 'Auctions amid changes': () => whileChanging(stage, campaigns, run) };
}

/** One request at a time, on books that hold a hundred thousand events. */
async function backOffice(stage: Stage, seconds: number): Promise<Cases> {
  const { admin } = stage;
  const asking = (ask: () => Promise<unknown>) => () => repeat([ask], 1, seconds / 2);
  const campaigns = await createCampaigns(stage, 100, 10);
  await duplicates(stage, campaigns);
  await stage.pool.query('VACUUM ANALYZE');
  const campaign = `/campaigns/${campaigns[0]}`;
  const advertiser = `/advertisers/${(await admin.campaign(campaigns[0]!)).advertiser_id}`;
  const today = new Date().toISOString().slice(0, 10);
  const period = `from=${today}&to=${today}`;
  const reading = (path: string) => asking(() => admin.ok('GET', path));
  let budget = 100_000_000;
  return {
    'Reading a campaign': reading(campaign),
    'Reading an account': reading(`${advertiser}/account`),
    'A page of events': reading(`${campaign}/events`),
    'A page of the ledger': reading(`${advertiser}/ledger`),
    'A day’s spend': reading(`/reports/spend?group_by=day&${period}`),
    'A day’s trial balance': reading(`/reports/trial-balance?${period}`),
    'Changing a budget': asking(() =>
      admin.ok('PATCH', campaign, { budget_total: String(++budget) }),
    ),
    'Recording a payment': asking(() =>
      admin.ok('POST', `${advertiser}/payments`, { reference: randomUUID(), amount: '1' }),
    ),
    'Billing and reversing an event': asking(async () => {
      const id = randomUUID();
      await admin.send(click(pick(campaigns.slice(0, 10)), { id, kind: 'impression' }));
      await admin.ok('POST', `${advertiser}/reversals`, {
        reference: id,
        reason: 'Bots',
        event_ids: [id],
      });
    }),
  };
}

async function longWork(stage: Stage): Promise<Cases> {
  const ofOneRun = (size: number, rate: number): Sample => {
    const ms = (1000 * size) / rate;
    return { rate, p50Ms: ms, p99Ms: ms };
  };
  await stage.admin.ok('PUT', '/seller', SELLER);
  const campaigns = await addAdvertisers(stage, CLOSED_ADVERTISERS);
  const [imported] = await createCampaigns(stage, 1, 1);
  let month = 0;
  return {
    'Closing a month': async () => {
      const seconds = await closeMonth(
        stage,
        new Date(Date.UTC(2020, month++)).toISOString().slice(0, 7),
        campaigns,
        1,
      );
      return ofOneRun(campaigns.length, campaigns.length / seconds);
    },
    'Importing events': async () =>
      ofOneRun(IMPORTED_ROWS, (await importEvents(stage, imported!, IMPORTED_ROWS)).rate),
  };
}
