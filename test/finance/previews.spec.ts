import { RunInvoicesHandler } from '../../libs/billing/src/invoicing/application/run-invoices';
import { ADDRESS, SELLER } from '@test/finance';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp();

const OUTDATED = { status: 409, body: { code: 'preview_outdated' } };
const run = (fields = {}) => app.api.post('/invoice-runs', { month: '2026-11', ...fields });
const previewRun = async (fields = {}) => (await run({ ...fields, dry_run: true })).body;

async function billed() {
  const books = await open({ account: { credit_limit: '500' } });
  await books.click({ quantity: 10, ...NOVEMBER });
  return books;
}

describe('an invoice run with a preview’s token', () => {
  it('issues nothing for anybody if one invoice has changed, and then what the new preview shows', async () => {
    const [first, second] = [await billed(), await billed()];
    const old = await previewRun();
    await second.click(NOVEMBER);
    expect(await run({ preview_token: old.preview_token })).toMatchObject(OUTDATED);
    expect([await first.invoices(), await second.invoices()]).toEqual([[], []]);

    const { preview_token, invoices } = await previewRun();
    // Neither this month's events nor an advertiser without spend changes an invoice.
    await first.click();
    await open();
    const { body } = await run({ preview_token });
    expect(body.invoices.map((each) => ({ ...each, id: null, number: null }))).toEqual(invoices);
    expect(body).toMatchObject({ issued: 2, failed: 0 });
    expect(body).not.toHaveProperty('preview_token');
  });

  it.each([
    ['a new address', (books) => books.change({ address: { ...ADDRESS, city: 'Ulm' } })],
    ['a payment', (books) => app.api.pay(books.id, '4')],
    [
      'the reversal of all',
      (books) =>
        books.reverse({ campaign_id: books.campaignId, from: '2026-11-01', to: '2026-11-30' }),
    ],
  ])('is refused after %s', async (_, change) => {
    const books = await billed();
    const { preview_token } = await previewRun({ advertiser_id: books.id });
    await change(books);
    expect(await run({ advertiser_id: books.id, preview_token })).toMatchObject(OUTDATED);
    expect((await books.account()).closed_through).toBeNull();
    await books.close('2026-11');
  });

  it('leaves open an advertiser that changes while the run is under way', async () => {
    const [steady, late] = [await billed(), await billed()];
    const { preview_token } = await previewRun();
    const handler = app.nest.get(RunInvoicesHandler);
    const execute = handler.execute.bind(handler);
    const spy = jest.spyOn(handler, 'execute').mockImplementation(async (command) => {
      if (!command.input.dryRun) await late.click(NOVEMBER);
      return execute(command);
    });
    const { body } = await run({ preview_token }).finally(() => spy.mockRestore());
    expect(body).toMatchObject({
      invoices: [{ advertiser_id: steady.id }],
      failures: [{ advertiser_id: late.id, error: { code: 'preview_outdated' } }],
    });
    expect((await late.close('2026-11')).invoices).toMatchObject([{ subtotal: '11.00' }]);
  });
});

it('reverses only as many events as were previewed, and repeats safely', async () => {
  const books = await billed();
  const period = { campaign_id: books.campaignId, from: '2026-11-01', to: '2026-11-30' };
  const token = async () => (await books.reverse({ ...period, dry_run: true })).body.preview_token;
  const old = await token();
  await books.click(NOVEMBER);
  expect(await books.reverse({ ...period, preview_token: old })).toMatchObject(OUTDATED);
  expect((await books.account()).balance).toBe('-11.00');

  const request = { ...period, reference: 'bots', preview_token: await token() };
  expect(await books.reverse(request)).toMatchObject({ status: 201, body: { returned: '11.00' } });
  expect(await books.reverse(request)).toMatchObject({ status: 200, body: { returned: '11.00' } });
});

it('reissues only with the details that were previewed, whatever the reason and order', async () => {
  const { books, id } = await invoiced();
  const token = async () => (await books.reissue(id, { dry_run: true })).body.preview_token;
  const old = await token();
  await books.change({ legal_name: 'Acme AG' });
  expect(await books.reissue(id, { preview_token: old })).toMatchObject(OUTDATED);
  expect(await books.notes()).toEqual([]);
  const typed = { reason: 'New name', purchase_order: 'PO-7', preview_token: await token() };
  expect((await books.reissue(id, typed)).status).toBe(201);
});

it('applies the seller’s rate only as it was previewed', async () => {
  const books = await open({ country: 'DE' });
  const apply = (body) => app.api.post('/seller/apply-tax-rate', body);
  await app.api.ok('PUT', '/seller', { ...SELLER, tax_rate: '19' });
  const { preview_token } = (await apply({ dry_run: true })).body;
  await app.api.ok('PUT', '/seller', { ...SELLER, tax_rate: '7' });
  expect(await apply({ preview_token })).toMatchObject(OUTDATED);
  await app.api.ok('PUT', '/seller', { ...SELLER, tax_rate: '19' });
  expect((await apply({ preview_token })).body.advertiser_ids).toEqual([books.id]);
});

it('finds what was booked under a reference', async () => {
  const { books, id } = await invoiced();
  await app.api.pay(books.id, '500');
  for (const [reference, event] of [
    ['first', 'a'],
    ['second', 'b'],
  ]) {
    await books.discount(id, '1', `note-${reference}`);
    await books.post('fees', { reference, amount: '1', description: 'Design' });
    await books.post('refunds', { reference, amount: '1' });
    await books.post('promo-credits', { reference, amount: '1' });
    await books.reverse({ reference, event_ids: [event] });
  }
  const found = async (path: string) =>
    (await app.api.ok('GET', path)).data.map(({ reference }) => reference);
  for (const list of ['fees', 'refunds', 'promo-credits', 'reversals']) {
    expect(await found(`${books.path}/${list}?reference=first`)).toEqual(['first']);
    expect(await found(`${books.path}/${list}?reference=third`)).toEqual([]);
  }
  expect(await found(`/credit-notes?invoice_id=${id}&reference=note-first`)).toEqual([
    'note-first',
  ]);
});
