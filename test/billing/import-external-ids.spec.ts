import { randomUUID } from 'node:crypto';
import { FakeClock, useApp } from '@test/app';
import { importAsJson, useFolder } from '@test/importing';

const clock = new FakeClock('2026-11-10T06:00:00Z');
const app = useApp({ clock });
const { save } = useFolder();

const LONG_AGO = '2026-02-01T00:00:00Z';
let external_id: string;
let owner: string;

beforeEach(async () => {
  external_id = randomUUID();
  owner = (await app.api.createAdvertiser({ funds: '100' })).id;
});

/** A moment at which nothing changes. */
function meanwhile() {
  clock.advance(60_000);
  const now = clock.now().toISOString();
  clock.advance(60_000);
  return now;
}

const create = async (fields = {}, advertiser = owner) =>
  (await app.api.createCampaign(advertiser, { starts_on: '2026-01-01', ...fields })).id as string;
const assign = (id: string, given: string | null = external_id) =>
  app.api.ok('PATCH', `/campaigns/${id}`, { external_id: given });
const spendOf = async (id: string) => (await app.api.campaign(id)).spend_total;

function load(rows: object[], ...options: string[]) {
  const lines = rows.map((row) =>
    JSON.stringify({ id: randomUUID(), campaign_external_id: external_id, kind: 'click', ...row }),
  );
  return importAsJson(app, ['events', save(lines.join('\n')), ...options]);
}
const at = (...times: string[]) => times.map((occurred_at) => ({ occurred_at }));
const refused = (count: number) => ({
  status: 1,
  rejected_by_reason: { ambiguous_campaign: count },
});

it.each(['the same', 'another'])(
  'refuses rows from before a move to a CPA campaign of %s advertiser',
  async (whose) => {
    const first = await create({ external_id });
    const before = meanwhile();
    await assign(first, null);
    const between = meanwhile();
    const advertiser = whose === 'another' ? (await app.api.createAdvertiser()).id : owner;
    await create({ external_id, pricing_model: 'cpa' }, advertiser);
    const rows = at(LONG_AGO, before, between, meanwhile());

    expect(await load(rows, '--dry-run')).toMatchObject({ ...refused(3), recorded: 1 });
    const result = await load(rows, '--absorb');
    expect(result).toMatchObject({ ...refused(3), recorded: 1 });
    expect(result.rejected_rows[0].detail).toContain(`belonged to campaign ${first}`);

    await load(rows.slice(0, 3), '--set', 'campaign_external_id=', '--set', `campaign_id=${first}`);
    expect(await spendOf(first)).toBe('3.00');
  },
);

describe('after a deleted campaign had the id', () => {
  let [before, second] = ['', ''];
  beforeEach(async () => {
    const first = await create({ external_id });
    before = meanwhile();
    await app.api.ok('DELETE', `/campaigns/${first}`);
    second = await create({ external_id });
  });

  it('refuses a row of its time, by when the ad was served too', async () => {
    expect(await load(at(before, meanwhile()))).toMatchObject({ ...refused(1), recorded: 1 });
    expect(await load([{ served_at: before, occurred_at: meanwhile() }])).toMatchObject(refused(1));
  });

  it('refuses a row with no time', async () => {
    expect(await load([{}])).toMatchObject(refused(1));
  });

  it('takes a row that also has the campaign’s own id', async () => {
    await load([{ campaign_id: second, occurred_at: before }]);
    expect(await spendOf(second)).toBe('1.00');
  });

  it('calls a wrong time invalid', async () => {
    expect((await load(at('1066-10-14T09:00:00Z', 'noon'))).rejected_by_reason).toEqual({
      invalid: 2,
    });
  });
});

it('takes the rows of a campaign that has its id back, but not those in between', async () => {
  const [first, second] = [await create({ external_id }), await create()];
  const before = meanwhile();
  await assign(first, null);
  await assign(second);
  const between = meanwhile();
  await assign(second, null);
  await assign(first);
  expect(await load(at(LONG_AGO, before, between, meanwhile()))).toMatchObject(refused(1));
  expect(await spendOf(first)).toBe('3.00');
});

it('takes rows from before a campaign got an id that nobody had, and rows with no time', async () => {
  const id = await create({ external_id: `old-${external_id}` });
  const before = meanwhile();
  await assign(id);
  await app.api.ok('PATCH', `/campaigns/${id}`, { name: 'Renamed' });
  expect(await load(at(LONG_AGO, before, meanwhile()))).toMatchObject({ status: 0, recorded: 3 });
  expect(await load([{}])).toMatchObject({ status: 0, recorded: 1 });
  expect(await spendOf(id)).toBe('4.00');
});

it('takes a refused row once it also names its campaign', async () => {
  const first = await create({ external_id });
  const occurred_at = meanwhile();
  await assign(first, null);
  await create({ external_id });
  expect(await load([{ occurred_at }])).toMatchObject(refused(1));
  expect(await load([{ occurred_at, campaign_id: first }])).toMatchObject({ status: 0 });
  expect(await spendOf(first)).toBe('1.00');
});
