import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { INVOICEABLE, SELLER } from '../test/support/finance';
import { batches, singles } from './loads';
import type { Bench } from './main';
import { drive, interleave, type Load } from './measure';
import { createCampaigns, setStage, type Stage } from './stage';

const MONTH = '2020-01';

/** A run archives every advertiser, so this part has a database of its own. */
export async function benchArchive({ card, rounds, seconds, events }: Bench) {
  const count = Math.ceil(events / 10_000) * 1_000;
  const stage = await setStage();
  try {
    const [archived, other] = [
      await createCampaigns(stage, 1, 1),
      await createCampaigns(stage, 1, 1),
    ];
    await invoiceOldEvents(stage, archived[0]!, count);
    const driving = (load: Load) => () => drive(stage, load, seconds);
    const bytesBefore = await archiveBytes(stage);
    const alone = await drive(stage, singles(archived), seconds);

    const folder = join(stage.folder, 'archive');
    const start = performance.now();
    let end: number | undefined;
    const running = stage
      .cli(['archive', '--through', MONTH, '--to', folder])
      .finally(() => (end = performance.now()));
    const started = 'SELECT count(*) FROM billing.archive_files';
    while (!end && (await stage.one(started)) === '0') await drive(stage, singles(archived), 0.1);
    const beside = await drive(stage, singles(archived), seconds);
    const run = await running;
    if (run.status !== 0) throw new Error(`Archiving: ${run.stdout}`);

    const after = await interleave(
      {
        'Batches, with an archive': driving(batches(archived)),
        'Batches, with none': driving(batches(other)),
        'One event a request, with an archive': driving(singles(archived)),
        'One event a request, with none': driving(singles(other)),
      },
      rounds,
    );
    card.add({ 'One event a request, while its advertiser is archived': beside, ...after });
    card.under(
      'Bytes that remain of an archived event',
      ((await archiveBytes(stage)) - bytesBefore) / count,
      60,
    );
    card.note('Events archived a second', count / ((end! - start) / 1_000));
    card.under('Archiving, peak MB', run.peakBytes / 1e6, 400);
    card.note('One event a request, while archiving ÷ before', beside.rate / alone.rate);
    card.under('One event a request, while archiving, p99 ms', beside.p99Ms, 1_000);
    for (const load of ['Batches', 'One event a request'] as const) {
      const ratio = after[`${load}, with an archive`].rate / after[`${load}, with none`].rate;
      card.note(`${load}, with an archive ÷ with none`, ratio);
    }
    const verified = await stage.cli(['verify', '--archive', folder]);
    if (verified.status !== 0) throw new Error(`After archiving: ${verified.stdout}`);
  } finally {
    await stage.clear();
  }
}

async function invoiceOldEvents({ admin }: Stage, campaignId: string, count: number) {
  const { advertiser_id } = await admin.campaign(campaignId);
  await admin.ok('PUT', '/seller', SELLER);
  await admin.ok('PATCH', `/advertisers/${advertiser_id}/account`, INVOICEABLE);
  for (let sent = 0; sent < count; sent += 1_000) {
    const day = String(1 + Math.floor((sent / count) * 31)).padStart(2, '0');
    const event = {
      campaign_id: campaignId,
      kind: 'impression',
      occurred_at: `${MONTH}-${day}T12:00:00Z`,
    };
    const events = Array.from({ length: 1_000 }, () => ({ id: randomUUID(), ...event }));
    await admin.ok('POST', '/events', { events });
  }
  await admin.ok('POST', '/invoice-runs', { month: MONTH, advertiser_id });
}

/** Hashes, sums and the list of files, with their indexes and their unused room. */
async function archiveBytes(stage: Stage) {
  return Number(
    await stage.one(`
      SELECT sum(pg_total_relation_size(oid)) FROM pg_class
      WHERE relnamespace = 'billing'::regnamespace AND relkind = 'r' AND relname LIKE 'archive%'`),
  );
}
