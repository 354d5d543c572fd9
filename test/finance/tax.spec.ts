import { ADDRESS, SELLER } from '@test/finance';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

const FRENCH_ID = 'FR12345678901';
const DECEMBER = { occurred_at: '2026-12-05T12:00:00Z' };

const setSeller = (fields = {}) => app.api.ok('PUT', '/seller', { ...SELLER, ...fields });
afterEach(() => setSeller());

/** An advertiser for whom nobody chose a treatment, and who spent 100 in November. */
async function spender(country: string, account = {}, fields = {}) {
  const books = await open({ country, funds: '100', account, ...fields });
  await books.click({ quantity: 100, ...NOVEMBER });
  return books;
}

describe('an advertiser for whom nobody chose', () => {
  it('is held at home, by the preview, the run and a fee’s invoice, until the details are there', async () => {
    const books = await spender('DE', { credit_limit: '2000', address: null });
    const missing_details = ['tax_treatment', 'address'];
    const detail = 'Acme cannot be invoiced without a tax treatment for 2026-11 and an address';
    for (const dry_run of [true, false]) {
      expect(await books.close('2026-11', { dry_run })).toMatchObject({
        issued: 0,
        skipped: 1,
        held: 1,
        failed: 0,
        skips: [{ advertiser_id: books.id, reason: 'details_missing', missing_details, detail }],
      });
    }
    const fee = await books.post('fees', { amount: '5', description: 'Banner', invoice_now: true });
    expect(fee.body).toMatchObject({ status: 409, code: 'details_missing' });
    expect(await books.list('fees')).toEqual([]);
    expect(await books.account()).toMatchObject({
      closed_through: null,
      tax_chosen: false,
      missing_details,
    });
    const { body } = await books.change({ tax_rate: '19', address: ADDRESS });
    expect(body).toMatchObject({ tax_chosen: true, missing_details: [] });
    expect((await books.close('2026-11')).invoices).toMatchObject([{ tax: '19.00' }]);
  });

  it('is not held with nothing to invoice', async () => {
    const books = await open({ country: 'DE', account: { address: null } });
    expect((await books.close('2026-11')).skips).toEqual([
      { advertiser_id: books.id, reason: 'nothing_billed' },
    ]);
    expect(await books.account()).toMatchObject({ closed_through: '2026-11' });
  });

  it.each([
    ['DE', 'FR', { tax_id: FRENCH_ID }, 'reverse_charge'],
    ['DE', 'US', {}, 'outside_scope'],
    ['US', 'US', { address: null }, 'outside_scope'],
    ['CH', 'DE', { address: null }, 'outside_scope'],
  ])(
    'of a seller in %s, in %s with %j, is invoiced as %s',
    async (seller, country, account, tax_category) => {
      await setSeller({ country: seller });
      const books = await spender(country, account);
      expect(await books.account()).toMatchObject({
        tax_category,
        tax_chosen: false,
        missing_details: [],
      });
      expect((await books.close('2026-11')).invoices).toMatchObject([
        { tax_category, tax: '0.00' },
      ]);
    },
  );

  it.each([
    ['DE', 'FR', {}, 'tax_treatment'],
    ['DE', 'FR', { tax_id: 'banana' }, 'tax_treatment'],
    ['DE', 'DE', { tax_rate: '0' }, 'tax_treatment'],
    ['DE', 'US', { address: null }, 'address'],
    ['GB', 'US', { address: null }, 'address'],
  ])(
    'of a seller in %s, in %s with %j, is held for its %s',
    async (seller, country, account, missing) => {
      await setSeller({ country: seller });
      const books = await spender(country, account);
      expect((await books.close('2026-11')).skips).toMatchObject([{ missing_details: [missing] }]);
    },
  );

  it('gets a first rate that its funds do not cover, and owes the tax', async () => {
    const books = await spender('DE');
    expect((await books.change({ tax_rate: '19' })).body).toMatchObject({ available: '0.00' });
    expect((await books.close('2026-11')).invoices).toMatchObject([
      { total: '119.00', amount_due: '19.00' },
    ]);
  });
});

describe('the seller’s rate', () => {
  const apply = (body = {}) => app.api.post('/seller/apply-tax-rate', body);

  it.each(['19', '0'])('of %s starts later accounts at home, and no others', async (tax_rate) => {
    const earlier = await open({ country: 'DE' });
    await setSeller({ tax_rate });
    const [home, abroad] = [await open({ country: 'DE' }), await open({ country: 'US' })];
    expect(await home.account()).toMatchObject({
      tax_rate,
      tax_category: 'standard',
      missing_details: [],
    });
    for (const books of [earlier, abroad])
      expect(await books.account()).toMatchObject({ tax_rate: '0', tax_chosen: false });
  });

  it('goes in one step to every month at home that lacks a treatment', async () => {
    const [held, partly] = [
      await spender('DE'),
      await spender('DE', { tax_rate: '7', tax_rate_from: '2026-12' }),
    ];
    const spared = [await spender('FR'), await spender('DE', { tax_category: 'outside_scope' })];
    expect((await apply()).body).toMatchObject({ status: 409, code: 'seller_rate_not_set' });
    await setSeller({ tax_rate: '19' });
    const { advertiser_ids } = (await apply({ dry_run: true })).body;
    expect(advertiser_ids).toEqual(expect.arrayContaining([held.id, partly.id]));
    expect(await held.account()).toMatchObject({ tax_rate: '0', version: 2 });
    expect((await apply()).body).toEqual({ dry_run: false, tax_rate: '19', advertiser_ids });
    expect((await apply()).body.advertiser_ids).toEqual([]);
    expect(await held.account()).toMatchObject({ tax_rate: '19', version: 3 });
    expect(await partly.account()).toMatchObject({
      tax_rate: '7',
      earlier_tax: [{ tax_rate: '19' }],
    });
    for (const books of spared) expect(await books.account()).toMatchObject({ tax_rate: '0' });
  });
});

describe('a chosen treatment', () => {
  it('is exempt, with its reason on the invoice', async () => {
    const exempt = {
      tax_category: 'exempt',
      tax_exemption_reason: 'Article 151 of the VAT Directive',
    };
    const books = await spender('DE', exempt);
    expect((await books.close('2026-11')).invoices).toMatchObject([{ ...exempt, tax: '0.00' }]);
    const { body } = await books.change({ tax_category: 'standard' });
    expect(body).toMatchObject({ tax_exemption_reason: null });
  });

  it.each([
    [{ tax_category: 'reverse_charge', tax_id: 'banana' }, '/tax_id'],
    [{ tax_category: 'reverse_charge', tax_id: 'DE999999999' }, '/tax_id'],
    [{ tax_category: 'exempt' }, '/tax_exemption_reason'],
    [{ tax_category: 'exempt', tax_exemption_reason: 'Law', tax_rate: '7' }, '/tax_rate'],
    [{ tax_exemption_reason: 'Law' }, '/tax_exemption_reason'],
    [{ tax_rate: '7', tax_rate_from: '2026-12-01' }, '/tax_rate_from'],
    [{ tax_rate: '7', tax_rate_from: '2062-12' }, '/tax_rate_from'],
    [{ endpoint: { scheme: 'peppol', id: '1' } }, '/endpoint/scheme'],
    [{ address: { postal_code: null } }, '/address/postal_code'],
  ])('refuses %j and keeps nothing of it', async (changes, pointer) => {
    const books = await open({ country: 'FR' });
    const before = await books.account();
    expect((await books.change({ ...changes, credit_limit: '5' })).body.errors).toMatchObject([
      { pointer },
    ]);
    expect(await books.account()).toEqual(before);
  });

  it('of reverse charge is held if its stored id is no VAT id, while other details can change', async () => {
    const books = await spender('FR', { tax_category: 'reverse_charge', tax_id: FRENCH_ID });
    await app.sql(
      `UPDATE billing.buyers SET tax_id = 'banana' WHERE advertiser_id = '${books.id}'`,
    );
    expect((await books.change({ credit_limit: '5' })).body).toMatchObject({
      missing_details: ['tax_id'],
    });
    expect(await books.close('2026-11')).toMatchObject({ held: 1 });
  });
});

describe('a rate that changes from December', () => {
  const totals = async (books: { close: (month: string) => Promise<any> }) => {
    clock.set('2027-01-02T12:00:00Z');
    const { invoices } = await books.close('2026-12');
    return invoices.map(({ tax_rate, total, amount_due }: any) => [tax_rate, total, amount_due]);
  };

  it('leaves an open November at the old rate, late events included', async () => {
    const books = await open({ funds: '240', account: { tax_rate: '19' } });
    await books.click({ quantity: 60, ...NOVEMBER });
    await books.click({ quantity: 50, ...DECEMBER });
    expect((await books.change({ tax_rate: '21', tax_rate_from: '2026-12' })).body).toMatchObject({
      tax_rate: '21',
      tax_rate_from: '2026-12',
      earlier_tax: [{ through: '2026-11', tax_rate: '19' }],
      refundable: '108.10',
    });
    await books.click({ quantity: 40, ...NOVEMBER });
    expect(await books.account()).toMatchObject({ refundable: '60.50', available: '50.00' });
    expect(await app.verify()).toEqual([]);
    await books.click({ quantity: 70, ...DECEMBER });
    expect(await totals(books)).toEqual([
      ['19', '119.00', '0.00'],
      ['21', '121.00', '0.00'],
    ]);
    expect(await books.account()).toMatchObject({ balance: '0.00' });
  });

  it('covers November’s higher tax while November is open, and frees the rest when it closes', async () => {
    const books = await open({ funds: '120', account: { tax_rate: '20' } });
    await books.change({ tax_rate: '0', tax_rate_from: '2026-12' });
    await books.click({ id: 'bot', quantity: 10, ...NOVEMBER });
    await books.click({ quantity: 50, ...NOVEMBER });
    await books.reverse({ event_ids: ['bot'] });
    expect(await books.account()).toMatchObject({ available: '50.00', refundable: '60.00' });
    await books.close('2026-11');
    expect(await books.account()).toMatchObject({ available: '60.00', balance: '60.00' });
  });

  it('sets no tax aside for a voided fee', async () => {
    const books = await open({ funds: '120', account: { tax_rate: '20' } });
    await books.change({ tax_rate: '10', tax_rate_from: '2027-01' });
    const fee = (await books.post('fees', { amount: '50', description: 'Banner' })).body;
    expect(await books.account()).toMatchObject({ refundable: '60.00' });
    clock.set('2027-01-02T12:00:00Z');
    await app.api.ok('POST', `${books.path}/fees/${fee.id}/void`, { reason: 'Typo' });
    expect(await books.account()).toMatchObject({ refundable: '120.00' });
  });

  it('is not refused for lack of funds, as a correction is', async () => {
    const books = await open({ funds: '119', account: { tax_rate: '19' } });
    await books.click({ quantity: 100, ...DECEMBER });
    expect((await books.change({ tax_rate: '21' })).body).toMatchObject({
      code: 'tax_not_covered',
    });
    await books.change({ tax_rate: '21', tax_rate_from: '2026-12' });
    expect(await totals(books)).toEqual([['21', '121.00', '2.00']]);
  });

  it('leaves November held if it is the first treatment', async () => {
    const books = await spender('DE', { tax_rate: '19', tax_rate_from: '2026-12' });
    expect(await books.account()).toMatchObject({ missing_details: ['tax_treatment'] });
    expect((await books.change({ tax_rate_from: null })).body).toMatchObject({
      missing_details: [],
      earlier_tax: [],
    });
  });
});
