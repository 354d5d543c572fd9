import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESS, SELLER } from '../test/support/finance';
import type { Bench } from './main';
import type { Scorecard } from './scorecard';
import { createCampaigns, setStage, type Stage } from './stage';

const DAY = '2020-01-15';
const BATCH_EVENTS = 1_000;
const BATCH_CAMPAIGNS = 100;
const SENDERS = 8;
const WIDE = { campaigns: 2_000, months: 36, listed: 10_000 };

/** Reverses invoiced events while their campaign is charged, on a database of its own. */
export async function benchReversal({ card, reversed }: Bench) {
  const stage = await setStage();
  try {
    await stage.admin.ok('PUT', '/seller', SELLER);
    await reverseLargeDay(stage, card, reversed);
    // A trial with few events has few campaigns too.
    await reverseWidely(stage, card, Math.min(WIDE.campaigns, Math.ceil(reversed / 100)));
    card.under('Reversal, server’s peak MB', (await stage.stopServer()).peakBytes / 1e6, 400);
    const verified = await stage.cli(['verify']);
    if (verified.status !== 0) throw new Error(`After the reversal: ${verified.stdout}`);
  } finally {
    await stage.clear();
  }
}

async function reverseLargeDay(stage: Stage, card: Scorecard, count: number) {
  const books = await openBooks(stage, 1);
  const [campaignId] = books.campaignIds;
  await sendDay(stage, campaignId, count);
  await books.invoiceThrough(DAY.slice(0, 7));
  const period = { campaign_id: campaignId, from: DAY, to: DAY };
  await timeReversal(stage, card, books, `${show(count)} events`, period, count);
}

/** Every invoice has a line for every campaign, and each reversal credits every invoice. */
async function reverseWidely(stage: Stage, card: Scorecard, campaigns: number) {
  const books = await openBooks(stage, campaigns);
  const months = Array.from({ length: WIDE.months }, (_, place) =>
    new Date(Date.UTC(2020, place)).toISOString().slice(0, 7),
  );
  const events = books.campaignIds.flatMap((id) =>
    months.map((month) =>
      impression(id, { occurred_at: `${month}-15T12:00:00Z`, quantity: 1_000 }),
    ),
  );
  for (let first = 0; first < events.length; first += BATCH_EVENTS)
    await stage.admin.send(...events.slice(first, first + BATCH_EVENTS));
  await books.invoiceThrough(months.at(-1)!);

  const others = events.slice(WIDE.months);
  const event_ids = others.filter((_, place) => place % 7 === 0).map(({ id }) => id);
  event_ids.splice(WIDE.listed);
  const wide = `${show(campaigns)} campaigns over ${WIDE.months} invoices`;
  await timeReversal(stage, card, books, wide, { event_ids }, event_ids.length);
  const period = { campaign_id: books.campaignIds[0], from: '2020-01-01', to: '2022-12-31' };
  await timeReversal(stage, card, books, `one of ${wide}`, period, WIDE.months);
}

async function openBooks(stage: Stage, campaigns: number) {
  const { admin } = stage;
  const campaignIds = (await createCampaigns(stage, 1, 1)) as [string, ...string[]];
  const first = await admin.campaign(campaignIds[0]);
  const { advertiser_id, name, pricing_model, rate, starts_on } = first;
  while (campaignIds.length < campaigns) {
    const count = Math.min(campaigns - campaignIds.length, BATCH_CAMPAIGNS);
    const { results } = await admin.ok('POST', '/campaigns/batch', {
      campaigns: Array(count).fill({
        advertiser_id,
        name,
        pricing_model,
        rate,
        starts_on,
        budget_total: '1000',
      }),
    });
    campaignIds.push(...results.map((result: any) => result.campaign.id));
  }
  const path = `/advertisers/${advertiser_id}`;
  await admin.ok('PATCH', `${path}/account`, { tax_rate: '19', address: ADDRESS });
  return {
    advertiserId: advertiser_id as string,
    path,
    campaignIds,
    invoiceThrough: (month: string) => admin.ok('POST', '/invoice-runs', { month, advertiser_id }),
  };
}

async function timeReversal(
  stage: Stage,
  card: Scorecard,
  { advertiserId, path, campaignIds }: Awaited<ReturnType<typeof openBooks>>,
  what: string,
  selection: object,
  eventCount: number,
) {
  const { admin } = stage;
  const asked = { reference: what, reason: 'Bots', ...selection };
  for (const [name, dry_run] of [
    ['Dry run', true],
    ['Reversal', false],
  ] as const) {
    const start = performance.now();
    const answer = admin.ok('POST', `${path}/reversals`, { ...asked, dry_run });
    const [{ event_count }, holdMs, chargeMs] = await Promise.all([
      answer,
      slowestUntil(answer, () => lockOnce(stage, advertiserId)),
      slowestUntil(answer, () => admin.send(impression(campaignIds[0]))),
    ]);
    if (event_count !== eventCount) throw new Error(`${name} took ${event_count} events`);
    const label = `${name} of ${what}`;
    card.note(`${label}, s`, (performance.now() - start) / 1000);
    card.under(`${label}, longest wait for the account’s lock, ms`, holdMs, 1_000);
    card.under(`${label}, slowest charge meanwhile, ms`, chargeMs, 1_000);
  }
}

const show = (count: number) => count.toLocaleString('en');

function impression(campaignId: string, fields = {}) {
  return { id: randomUUID(), campaign_id: campaignId, kind: 'impression', ...fields };
}

/** There is an item for every ten events, so that the item totals are many too. */
async function sendDay({ admin }: Stage, campaignId: string, count: number) {
  const event = () =>
    impression(campaignId, {
      occurred_at: `${DAY}T12:00:00Z`,
      item: `sku-${Math.floor((Math.random() * count) / 10)}`,
    });
  let left = count;
  const send = async () => {
    while (left > 0) {
      const length = Math.min(left, BATCH_EVENTS);
      left -= length;
      await admin.send(...Array.from({ length }, event));
    }
  };
  await Promise.all(Array.from({ length: SENDERS }, send));
}

/** It waits for as long as the lock is held, less at most the pause since the last try. */
function lockOnce({ pool }: Stage, advertiserId: string) {
  const lock = 'SELECT FROM billing.accounts WHERE advertiser_id = $1 FOR NO KEY UPDATE';
  return pool.query(lock, [advertiserId]);
}

/** Repeats `work` until the answer is there, and gives the milliseconds of its slowest run. */
async function slowestUntil(answer: Promise<unknown>, work: () => Promise<unknown>) {
  let isAnswered = false;
  const stop = () => (isAnswered = true);
  answer.then(stop, stop);
  let slowest = 0;
  while (!isAnswered) {
    const start = performance.now();
    await work();
    slowest = Math.max(slowest, performance.now() - start);
    await sleep(10);
  }
  return slowest;
}
