import { SELLER } from '@test/finance';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, clock, open } = useFinanceApp();

const POSTPAID = { account: { credit_limit: '1000' } };

describe('an invoice', () => {
  it('has a line for each campaign, with quantity, purchase order and promotional credit', async () => {
    const campaign = { purchase_order: 'PO-7' };
    const books = await open({ funds: '100', account: { tax_rate: '19' }, campaign });
    const banner = await books.addCampaign({ name: 'Banner', pricing_model: 'cpm', rate: '4.005' });
    await books.post('promo-credits', { amount: '3' });
    await books.click({ quantity: 10, ...NOVEMBER });
    await books.click({ campaign_id: banner, kind: 'impression', quantity: 1999, ...NOVEMBER });
    await books.click();
    await books.close('2026-11');
    expect(await books.invoices()).toMatchObject([
      {
        month: '2026-11',
        issued_on: '2026-12-10',
        due_on: '2027-01-09',
        lines: [
          {
            description: 'Spring',
            quantity: 10,
            purchase_order: 'PO-7',
            promo: '3.00',
            amount: '7.00',
          },
          { campaign_id: banner, quantity: 1999, unit: 'impression', amount: '8.00' },
        ],
        subtotal: '15.00',
        tax_category: 'standard',
        tax: '2.85',
        total: '17.85',
        status: 'paid',
      },
    ]);
    expect(await books.account()).toMatchObject({ balance: '81.15', uninvoiced: '1.00' });
  });

  it.each([
    ['JPY', '1935'],
    ['EUR', '1935.67'],
    ['KWD', '1935.678'],
  ])('is rounded down to the minor unit of %s', async (currency, total) => {
    const campaign = { rate: '1935.6789', budget_total: '5000' };
    const books = await open({ currency, funds: '5000', campaign });
    await books.click(NOVEMBER);
    expect((await books.close('2026-11')).invoices).toMatchObject([{ currency, total }]);
  });

  it.each([
    [{ tax_category: 'reverse_charge', tax_id: 'FR12345678901' }, 'reverse_charge'],
    [{ tax_category: 'outside_scope' }, 'outside_scope'],
  ])('has no tax with %j', async (account, tax_category) => {
    const books = await open({ funds: '1', account });
    await books.click(NOVEMBER);
    expect((await books.close('2026-11')).invoices).toMatchObject([{ tax_category, tax: '0.00' }]);
  });

  it('keeps the seller, buyer, campaign and tax of its day', async () => {
    const name = 'Łódź 测试 Москва';
    const books = await open({ name, funds: '5', account: { tax_rate: '10', tax_id: 'PL1' } });
    await books.click(NOVEMBER);
    await books.close('2026-11');
    const before = await books.invoices();
    expect(before).toMatchObject([{ seller: SELLER, buyer: { legal_name: name, tax_id: 'PL1' } }]);
    await app.api.ok('PUT', '/seller', { ...SELLER, legal_name: 'Sold Ltd' });
    await app.api.ok('PATCH', `/campaigns/${books.campaignId}`, { name: 'Renamed' });
    await books.change({ legal_name: 'Other', tax_rate: '20', tax_id: null });
    expect(await books.invoices()).toEqual(before);
    await expect(app.sql('UPDATE billing.invoices SET total = 0')).rejects.toThrow('append');
  });

  it('is hidden, with its credit notes, from a caller scoped to another advertiser', async () => {
    const [books, other] = [await open({ funds: '1' }), await open()];
    await books.click(NOVEMBER);
    const [invoice] = (await books.close('2026-11')).invoices;
    const note = (await books.discount(invoice.id, '1')).body;
    const [own, foreign] = await Promise.all(
      [books, other].map(({ id }) => app.api.as('viewer', id)),
    );
    for (const [route, { id }] of [
      ['/invoices', invoice],
      ['/credit-notes', note],
    ]) {
      expect((await own.get(route)).body.data).toMatchObject([{ id }]);
      expect((await own.get(`${route}/${id}`)).status).toBe(200);
      expect((await foreign.get(`${route}/${id}`)).status).toBe(404);
      for (const query of ['', `?advertiser_id=${books.id}`])
        expect((await foreign.get(route + query)).body.data).toEqual([]);
    }
  });
});

describe('a month', () => {
  it('ends in the advertiser’s time zone, and is billed once', async () => {
    const books = await open({ funds: '10', time_zone: 'America/Los_Angeles' });
    clock.set('2026-12-01T07:59:59Z');
    await books.click();
    expect((await books.close('2026-11')).skips).toMatchObject([{ reason: 'month_not_ended' }]);
    clock.set('2026-12-01T08:00:00Z');
    await books.click({ quantity: 2 });
    await books.close('2026-11');
    expect((await books.close('2026-11')).skips).toMatchObject([{ reason: 'already_closed' }]);
    expect(await books.invoices()).toMatchObject([{ month: '2026-11', total: '1.00' }]);
  });

  it('once closed, passes late events to a labelled line of the next invoice', async () => {
    const books = await open({ funds: '10' });
    await books.click(NOVEMBER);
    await books.close('2026-11');
    const [november] = await books.invoices();
    await books.click({ quantity: 2, ...NOVEMBER });
    await books.click({ quantity: 3 });
    clock.set('2027-01-01T00:00:00Z');
    await books.close('2026-12');
    const lines = [
      { month: '2026-12', description: 'Spring', amount: '3.00' },
      { month: '2026-11', description: 'Spring (late events of 2026-11)', amount: '2.00' },
    ];
    expect(await books.invoices()).toMatchObject([november, { month: '2026-12', lines }]);
  });

  it('closes with earlier ones, and rounding their tax leaves no prepaid debt', async () => {
    const books = await open({
      funds: '22.11',
      account: { tax_rate: '10' },
      campaign: { rate: '10.05' },
    });
    for (const month of ['09', '11'])
      await books.click({ occurred_at: `2026-${month}-10T12:00:00Z` });
    await books.close('2026-11');
    expect(await books.invoices()).toMatchObject(
      ['2026-09', '2026-11'].map((month) => ({ month, total: '11.06', status: 'paid' })),
    );
    expect(await books.account()).toMatchObject({ balance: '0.00' });
  });
});

describe('what is due', () => {
  it('goes to the named invoice, else the oldest, in part or in excess', async () => {
    const books = await open(POSTPAID);
    for (const month of ['08', '09', '10', '11'])
      await books.click({ quantity: 10, occurred_at: `2026-${month}-10T12:00:00Z` });
    const { invoices } = await books.close('2026-10');
    const dues = async () => (await books.invoices()).map(({ amount_due }: any) => amount_due);
    await app.api.pay(books.id, '4');
    expect(await dues()).toEqual(['6.00', '10.00', '10.00']);
    await app.api.pay(books.id, '11', { invoice_id: invoices[2].id });
    expect(await dues()).toEqual(['5.00', '10.00', '0.00']);
    await app.api.pay(books.id, '18');
    await books.close('2026-11');
    expect(await dues()).toEqual(['0.00', '0.00', '0.00', '7.00']);
    const foreign = { amount: '1', invoice_id: invoices[0].id };
    expect((await (await open()).post('payments', foreign)).status).toBe(400);
  });

  it('stays when the credit limit is withdrawn, and is overdue after its day', async () => {
    const books = await open(POSTPAID);
    await books.click({ quantity: 10, ...NOVEMBER });
    await books.close('2026-11');
    await books.change({ credit_limit: '0' });
    const withStatus = async (status: string) =>
      (await app.api.ok('GET', `/invoices?advertiser_id=${books.id}&status=${status}`)).data;
    clock.set('2027-01-09T23:59:59Z');
    expect(await withStatus('open')).toMatchObject([{ status: 'open', amount_due: '10.00' }]);
    clock.set('2027-01-10T00:00:00Z');
    expect(await withStatus('overdue')).toMatchObject([{ status: 'overdue' }]);
    expect([await withStatus('open'), await withStatus('paid')]).toEqual([[], []]);
  });
});
