import { BillingPort } from '@adtill/billing';
import { ConflictError, UnavailableError } from '@adtill/kernel';
import { useApp } from '@test/app';
import { expectBooksToAgree } from '@test/books';

const app = useApp();
let a: string;
let b: string;

beforeEach(async () => {
  a = (await app.api.createAdvertiser()).id;
  b = (await app.api.createAdvertiser()).id;
});

afterEach(() => expectBooksToAgree(app));
afterEach(() => jest.restoreAllMocks());

const item = (advertiser_id: string, name: string, fields = {}) => ({
  ...{ advertiser_id, name, pricing_model: 'cpc', rate: '1', budget_total: '10' },
  ...fields,
});
const batch = (campaigns: unknown[], fields = {}, headers = {}) =>
  app.api.post('/campaigns/batch', { campaigns, ...fields }, headers);
const outcomes = ({ body }: Awaited<ReturnType<typeof batch>>) =>
  (body.results as { campaign?: { name: string }; error?: { code: string } }[]).map(
    ({ campaign, error }) => campaign?.name ?? error?.code,
  );

/** How many campaigns catalog and billing each hold. */
async function stored() {
  const count = async (schema: string) =>
    (await app.sql(`SELECT FROM ${schema}.campaigns WHERE advertiser_id = ANY($1)`, [[a, b]]))
      .length;
  return [await count('catalog'), await count('billing')];
}

/** Fails the item named "doomed", once catalog has written it, before or after billing has. */
function failBilling(when: string, error: Error, times = Infinity) {
  const billing = app.nest.get(BillingPort);
  const putTerms = billing.putTerms.bind(billing);
  jest.spyOn(billing, 'putTerms').mockImplementation(async (terms, options) => {
    if (terms[0].name !== 'doomed' || times-- <= 0) return putTerms(terms, options);
    if (when === 'after') await putTerms(terms, options);
    throw error;
  });
}

it.each([
  [false, 3],
  [true, 0],
])('answers each item in the order asked (dry run: %s)', async (dry_run, kept) => {
  const response = await batch(
    [
      item(b, 'first', { external_id: b }),
      null,
      item(a, 'second'),
      item(b, 'clash', { external_id: b }),
      item(a, 'bad', { rate: '-1' }),
      item(b, 'third'),
    ],
    { dry_run },
  );
  expect(outcomes(response).join()).toBe('first,invalid,second,external_id_taken,invalid,third');
  expect(response.body.results[4]).toMatchObject({
    status: 'rejected',
    error: { status: 400, errors: [{ pointer: '/rate' }] },
  });
  expect(await stored()).toEqual([kept, kept]);
});

it.each(['before', 'after'])('undoes one item that fails %s billing has written', async (when) => {
  failBilling(when, new ConflictError('refused', 'No'));
  const response = await batch([item(a, 'one'), item(a, 'doomed'), item(a, 'two')]);
  expect(outcomes(response)).toEqual(['one', 'refused', 'two']);
  expect(await stored()).toEqual([2, 2]);
});

it.each([
  ['fails whole on an error that may be retried', Infinity, 503, 0],
  ['is repeated whole when that error passes', 1, 200, 2],
])('%s', async (_, times, status, kept) => {
  failBilling('after', new UnavailableError('contention', 'In the way'), times);
  expect((await batch([item(a, 'one'), item(a, 'doomed')])).status).toBe(status);
  expect(await stored()).toEqual([kept, kept]);
});

it.each([
  [0, 400, 0],
  [100, 200, 100],
  [101, 400, 0],
])('answers %i items with %i', async (length, status, kept) => {
  expect((await batch(Array.from({ length }, () => item(a, 'x')))).status).toBe(status);
  expect(await stored()).toEqual([kept, kept]);
});

it('answers a batch with no valid item', async () => {
  expect(outcomes(await batch([{}, 1]))).toEqual(['invalid', 'invalid']);
});

it('runs opposite batches at once, and repeats none', async () => {
  const putTerms = jest.spyOn(app.nest.get(BillingPort), 'putTerms');
  const items = [item(a, 'a'), item(a, 'a'), item(b, 'b'), item(b, 'b')];
  const responses = await Promise.all(
    Array.from({ length: 6 }, (_, n) => batch(n % 2 ? items : items.toReversed())),
  );
  expect(responses.map(({ status }) => status)).toEqual(Array(6).fill(200));
  expect(putTerms).toHaveBeenCalledTimes(24);
  expect(await stored()).toEqual([24, 24]);
});

it('settles two batches that want the same external ids in opposite order', async () => {
  const wanting = (owner: string, ids: string[]) =>
    batch(ids.map((external_id) => item(owner, 'won', { external_id })));
  const responses = await Promise.all([wanting(a, [a, b]), wanting(b, [b, a])]);
  expect(responses.flatMap(outcomes).filter((name) => name === 'won')).toHaveLength(2);
  expect(await stored()).toEqual([2, 2]);
});

it('replays a batch by its Idempotency-Key, which a dry run does not use up', async () => {
  const send = (fields = {}) => batch([item(a, 'x'), {}], fields, { 'idempotency-key': a });
  await send({ dry_run: true });
  expect((await send()).body).toEqual((await send()).body);
  expect(await stored()).toEqual([1, 1]);
});

it('rejects another advertiser’s item from an advertiser-scoped caller', async () => {
  await app.api.ok('PUT', '/rate-card/EUR/cpc', { rate: '0' });
  const scoped = await app.api.as('manager', a);
  const campaigns = [item(b, 'theirs'), item(a, 'mine')];
  expect(outcomes(await scoped.post('/campaigns/batch', { campaigns }))).toEqual([
    'invalid',
    'mine',
  ]);
});
