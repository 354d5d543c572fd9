import { SELLER } from '@test/finance';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

const putSeller = (fields = {}) => app.api.put('/seller', { ...SELLER, ...fields });
const putRate = (path: string, rate: unknown) => app.api.put(`/exchange-rates/${path}`, { rate });
afterEach(() => putSeller());

describe('the parties', () => {
  it('are frozen with their references, contact and endpoints', async () => {
    const seller = {
      contact: { name: 'Accounting', email: 'ar@seller.example', phone: null },
      endpoint: { scheme: '9930', id: 'DE123456789' },
    };
    expect(
      (await putSeller({ ...seller, iban: 'de89 3704 0044 0532 0130 00' })).body,
    ).toMatchObject({
      iban: 'DE89370400440532013000',
      currency: 'EUR',
    });
    const buyer = {
      endpoint: { scheme: 'EM', id: 'ap@buyer.example' },
      address: { street2: 'Floor 3' },
    };
    const books = await open({ funds: '1' });
    await books.change({ ...buyer, buyer_reference: 'CC-7' });
    await books.click(NOVEMBER);
    await books.close('2026-11');
    await putSeller();
    await books.change({ endpoint: null, buyer_reference: null, address: { street2: null } });
    expect(await books.invoices()).toMatchObject([{ seller, buyer, buyer_reference: 'CC-7' }]);
  });

  it.each([
    ['HK', 'HKD'],
    ['AE', 'AED'],
  ])('need no postal code in %s, and a seller no tax id', async (country, currency) => {
    const address = { street: '1 Harbour Road', city: 'Central' };
    const { body } = await putSeller({ country, address, tax_id: undefined });
    expect(body).toMatchObject({ currency, tax_id: null, address: { postal_code: null } });
    const books = await open({ country, account: { address } });
    expect(await books.account()).toMatchObject({ address: { ...address, postal_code: null } });
  });

  it.each([
    [{ iban: 'DE88370400440532013000' }, '/iban'],
    [{ bic: 'COBADEFF' }, '/iban'],
    [{ iban: 'DE89370400440532013000', bic: 'COBA' }, '/bic'],
    [{ tax_rate: '101' }, '/tax_rate'],
    [{ currency: 'EURO' }, '/currency'],
    [{ contact: { email: 'nobody' } }, '/contact/email'],
    [{ invoice_number_format: 'INV-{YYYY}' }, '/invoice_number_format'],
    [{ address: { street: 'Weg 1', city: 'Bonn' } }, '/address/postal_code'],
  ])('refuse a seller with %j', async (fields, pointer) => {
    expect((await putSeller(fields)).body.errors).toMatchObject([{ pointer }]);
  });
});

describe('tax in a foreign currency', () => {
  async function taxedIn(currency: string, account: object = { tax_rate: '19' }) {
    const books = await open({ currency, funds: '1000', account });
    await books.click({ quantity: 100, ...NOVEMBER });
    return books;
  }

  it('waits for the month’s rate, which the invoice and its credit notes then keep', async () => {
    const books = await taxedIn('USD');
    await putRate('2026-12/USD', '0.5');
    expect(await books.account()).toMatchObject({ missing_details: ['exchange_rate'] });
    expect((await books.close('2026-11')).skips).toMatchObject([
      {
        missing_details: ['exchange_rate'],
        detail: expect.stringContaining('USD to EUR for 2026-11'),
      },
    ]);
    const rate = { month: '2026-11', currency: 'USD', seller_currency: 'EUR', rate: '0.8765' };
    expect((await putRate('2026-11/usd', '0.8765')).body).toEqual(rate);
    const [invoice] = (await books.close('2026-11')).invoices;
    await putRate('2026-11/USD', '2');
    const frozen = { seller_currency: 'EUR', exchange_rate: '0.8765' };
    expect(await books.invoices()).toMatchObject([
      { ...frozen, tax: '19.00', tax_in_seller_currency: '16.65' },
    ]);
    // Converted one by one, 4.75 would be 4.16 each time, and a cent would be left.
    for (let note = 0; note < 4; note++) await books.discount(invoice.id, '25');
    expect(await books.notes()).toMatchObject(
      ['4.16', '4.16', '4.17', '4.16'].map((tax) => ({ ...frozen, tax_in_seller_currency: tax })),
    );
  });

  it('names every open month that lacks a rate', async () => {
    const books = await taxedIn('SEK');
    await books.click({ occurred_at: '2026-10-10T12:00:00Z' });
    expect((await books.close('2026-11')).skips[0].detail).toContain('for 2026-10, 2026-11');
  });

  it('is rounded to the seller’s minor unit, and never uses a rate into another currency', async () => {
    await putRate('2026-11/NOK', '0.085');
    await putSeller({ currency: 'JPY' });
    const books = await taxedIn('NOK');
    expect(await books.close('2026-11')).toMatchObject({ held: 1 });
    await putRate('2026-11/NOK', '14.5');
    expect((await books.close('2026-11')).invoices).toMatchObject([
      { tax_in_seller_currency: '276' },
    ]);
  });

  it('needs no rate without tax or outside the EU and the UK, but keeps a known one', async () => {
    const closed = async (books: Awaited<ReturnType<typeof open>>) =>
      (await books.close('2026-11')).invoices;
    expect(await closed(await taxedIn('CAD', {}))).toMatchObject([{ exchange_rate: null }]);
    await putRate('2026-11/CAD', '0.62');
    expect(await closed(await taxedIn('CAD', {}))).toMatchObject([
      { tax_in_seller_currency: '0.00' },
    ]);
    await putSeller({ country: 'CH' });
    expect(await closed(await taxedIn('CAD'))).toMatchObject([
      { tax: '19.00', exchange_rate: null },
    ]);
  });

  it('lists its rates in pages, by month and currency', async () => {
    await putSeller({ currency: 'PLN' });
    for (const path of ['2026-02/USD', '2026-01/USD', '2026-02/GBP']) await putRate(path, 4);
    const list = (query: string) => app.api.ok('GET', `/exchange-rates?${query}`);
    const keys = ({ data }: any) => data.map(({ month, currency }: any) => `${month}/${currency}`);
    const first = await list('limit=2');
    expect(keys(first)).toEqual(['2026-01/USD', '2026-02/GBP']);
    expect(keys(await list(`cursor=${first.next_cursor}`))).toEqual(['2026-02/USD']);
    expect(keys(await list('currency=USD&order=desc'))).toEqual(['2026-02/USD', '2026-01/USD']);
    expect(keys(await list('month=2026-01'))).toEqual(['2026-01/USD']);
  });

  it.each([
    ['2026-13/USD', '1', '/month'],
    ['2026-11/ABC', '1', '/currency'],
    ['2026-11/EUR', '1', '/currency'],
    ['2026-11/USD', '0', '/rate'],
    ['2026-11/USD', '0,9', '/rate'],
  ])('refuses for %s the rate %s', async (path, rate, pointer) => {
    expect((await putRate(path, rate)).body.errors).toMatchObject([{ pointer }]);
  });
});

describe('a line', () => {
  async function runInNovember(campaign: object) {
    clock.set('2026-11-10T12:00:00Z');
    const books = await open({ funds: '10', time_zone: 'America/Los_Angeles', campaign });
    await books.click();
    await books.post('fees', { amount: '1', description: 'Banner', campaign_id: books.campaignId });
    const edit = (now: string, terms: object) => {
      clock.set(now);
      return app.api.ok('PATCH', `/campaigns/${books.campaignId}`, terms);
    };
    const linesOf = async (month: string) =>
      (await books.close(month)).invoices[0].lines.map((line: any) => [
        line.description,
        line.purchase_order,
      ]);
    return { books, edit, linesOf };
  }

  it('has the name and purchase order of its month’s end, in the advertiser’s time zone', async () => {
    const { books, edit, linesOf } = await runInNovember({ purchase_order: 'PO-TYPO' });
    await edit('2026-12-01T07:59:59Z', { name: 'Autumn', purchase_order: 'PO-NOV' });
    await edit('2026-12-01T08:00:00Z', { name: 'Winter', purchase_order: 'PO-DEC' });
    expect(await linesOf('2026-11')).toEqual([
      ['Autumn', 'PO-NOV'],
      ['Banner', 'PO-NOV'],
    ]);
    await books.click();
    await books.click(NOVEMBER);
    clock.set('2027-01-02T12:00:00Z');
    expect(await linesOf('2026-12')).toEqual([
      ['Winter', 'PO-DEC'],
      ['Autumn (late events of 2026-11)', 'PO-NOV'],
    ]);
  });

  it('has the present order if it had none', async () => {
    const { edit, linesOf } = await runInNovember({});
    await edit('2026-12-03T12:00:00Z', { name: 'Winter', purchase_order: 'PO-LATE' });
    expect(await linesOf('2026-11')).toEqual([
      ['Spring', 'PO-LATE'],
      ['Banner', 'PO-LATE'],
    ]);
  });
});
