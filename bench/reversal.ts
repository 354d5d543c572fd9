import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADDRESS, SELLER } from '../test/support/finance';
import type { Bench } from './main';
import { createCampaigns, setStage, type Stage } from './stage';

const DAY = '2020-01-15';
const BATCH_EVENTS = 1_000;
const SENDERS = 8;

/** Reverses an invoiced day while its campaign is charged, on a database of its own. */
export async function benchReversal({ card, reversed }: Bench) {
  const stage = await setStage();
  try {
    const { admin } = stage;
    const [campaignId] = (await createCampaigns(stage, 1, 1)) as [string];
    const { advertiser_id: advertiserId } = await admin.campaign(campaignId);
    const path = `/advertisers/${advertiserId}`;
    await admin.ok('PUT', '/seller', SELLER);
    await admin.ok('PATCH', `${path}/account`, { tax_rate: '19', address: ADDRESS });
    await sendDay(stage, campaignId, reversed);
    await admin.ok('POST', '/invoice-runs', { month: DAY.slice(0, 7) });

    const asked = {
      reference: 'bots',
      reason: 'Bots',
      campaign_id: campaignId,
      from: DAY,
      to: DAY,
    };
    for (const [name, dry_run] of [
      ['Dry run', true],
      ['Reversal', false],
    ] as const) {
      const start = performance.now();
      const answer = admin.ok('POST', `${path}/reversals`, { ...asked, dry_run });
      const [{ event_count }, holdMs, chargeMs] = await Promise.all([
        answer,
        slowestUntil(answer, () => lockOnce(stage, advertiserId)),
        slowestUntil(answer, () => admin.send(impression(campaignId))),
      ]);
      if (event_count !== reversed) throw new Error(`${name} took ${event_count} events`);
      const label = `${name} of ${reversed.toLocaleString('en')} events`;
      card.note(`${label}, s`, (performance.now() - start) / 1000);
      card.under(`${label}, longest wait for the account’s lock, ms`, holdMs, 1_000);
      card.under(`${label}, slowest charge meanwhile, ms`, chargeMs, 1_000);
    }
    card.under('Reversal, server’s peak MB', (await stage.stopServer()).peakBytes / 1e6, 400);
    const verified = await stage.cli(['verify']);
    if (verified.status !== 0) throw new Error(`After the reversal: ${verified.stdout}`);
  } finally {
    await stage.clear();
  }
}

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
