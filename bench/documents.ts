import { click } from '../test/support/api-client';
import { ADDRESS, SELLER } from '../test/support/finance';
import type { Bench } from './main';
import { drive, interleave, median, repeat } from './measure';
import { eligibility } from './serving';
import { createCampaigns, setStage, type Stage } from './stage';

const MONTH = '2020-01';
const DOWNLOADS = 10;

/** What is hard to set. Each is repeated to make a campaign's name. */
const TEXTS = {
  'Arabic ligatures': 'ﷺا',
  'one long word': 'W',
  'combining marks': 'q\u0301\u0316\u0302',
  'mixed directions': 'aא1ش',
};

/** On a server of its own, so that the memory of its threads shows apart from that of charging. */
export async function benchDocuments(bench: Bench) {
  const stage = await setStage();
  try {
    await stage.admin.ok('PUT', '/seller', SELLER);
    await benchBystanders({ ...bench, stage, spread: await createCampaigns(stage, 10, 10) });
    await benchLength({ ...bench, stage });
    const { peakBytes } = await stage.stopServer();
    bench.card.under('Server making documents, peak MB', peakBytes / 1e6, 400);
  } finally {
    await stage.clear();
  }
}

async function benchBystanders({ stage, card, spread, rounds, seconds }: Bench) {
  const download = await issueInvoice(stage, 30, 'ﷺا'.repeat(60));
  const load = { ...eligibility(spread, {}, '"eligible":true'), connections: 1 };
  const alone = () => drive(stage, load, seconds);
  const downloading = () =>
    repeat(
      Array(DOWNLOADS).fill(() => download('pdf')),
      1,
      seconds,
    );
  const beside = async () => (await Promise.all([alone(), downloading()]))[0];
  await beside();
  const got = await interleave(
    { 'Eligibility, one connection': alone, 'Eligibility, beside 10 PDF downloads': beside },
    rounds,
  );
  card.add(got);
  card.under(
    'Eligibility p99, beside 10 PDF downloads ÷ alone',
    got['Eligibility, beside 10 PDF downloads'].p99Ms / got['Eligibility, one connection'].p99Ms,
    3,
  );
}

/** Ten times the text may take ten times as long, with an allowance for noise. */
async function benchLength({ stage, card, rounds }: Bench) {
  const compare = async (name: string, small: () => Promise<void>, large: () => Promise<void>) => {
    const times = { small: [] as number[], large: [] as number[] };
    await large();
    for (let round = 0; round < rounds; round++) {
      times.small.push(await timeOf(small));
      times.large.push(await timeOf(large));
    }
    const [largeMs, smallMs] = [median(times.large), median(times.small)];
    card.under(
      `${name} (${largeMs.toFixed(0)} ms ÷ ${smallMs.toFixed(0)} ms)`,
      largeMs / smallMs,
      12,
    );
  };
  for (const [name, unit] of Object.entries(TEXTS)) {
    const short = await issueInvoice(stage, 100, unit.repeat(20 / unit.length));
    const long = await issueInvoice(stage, 100, unit.repeat(200 / unit.length));
    await compare(
      `PDF, names of 200 ÷ 20 characters, ${name}`,
      () => short('pdf'),
      () => long('pdf'),
    );
  }
  const few = await issueInvoice(stage, 300, 'Autumn sale');
  const many = await issueInvoice(stage, 3_000, 'Autumn sale');
  for (const format of ['pdf', 'ubl'])
    await compare(
      `${format.toUpperCase()}, 3,000 ÷ 300 lines`,
      () => few(format),
      () => many(format),
    );
}

async function timeOf(work: () => Promise<void>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Gives the function that downloads it as its advertiser. Each name starts with its own number, so none is cached whole. */
async function issueInvoice({ admin }: Stage, lines: number, name: string) {
  const { id } = await admin.createAdvertiser({ funds: '100000' });
  await admin.ok('PATCH', `/advertisers/${id}/account`, { tax_rate: '19', address: ADDRESS });
  for (let first = 0; first < lines; first += 100) {
    const campaigns = Array.from({ length: Math.min(100, lines - first) }, (_, index) => ({
      advertiser_id: id,
      name: `${first + index}${name}`.slice(0, 200),
      pricing_model: 'cpc',
      rate: '1',
      budget_total: '10',
      starts_on: `${MONTH}-01`,
    }));
    const { results } = await admin.ok('POST', '/campaigns/batch', { campaigns });
    const occurred_at = `${MONTH}-15T12:00:00Z`;
    await admin.send(...results.map(({ campaign }: any) => click(campaign.id, { occurred_at })));
  }
  await admin.ok('POST', '/invoice-runs', { month: MONTH, advertiser_id: id });
  const viewer = await admin.as('viewer', id);
  const [invoice] = (await viewer.ok('GET', '/invoices')).data;
  if (invoice.lines.length !== lines) throw new Error(`${invoice.lines.length} lines were issued`);
  return async (format: string) =>
    void (await viewer.ok('GET', `/invoices/${invoice.id}/${format}`));
}
