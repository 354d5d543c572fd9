import { trailOf } from '@test/activity';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, open } = useFinanceApp();

const totalsOf = (notes: { total: string }[]) => notes.map(({ total }) => total);
const spendOf = async ({ id }: { id: string }, groupBy = 'none') =>
  (await app.api.ok('GET', `/reports/spend?advertiser_id=${id}&group_by=${groupBy}`)).data;

describe('before the invoice', () => {
  it('returns cash as cash and promotional credit as a new grant, and frees budgets', async () => {
    const books = await open({ funds: '10', campaign: { budget_total: '5', budget_daily: '5' } });
    await books.post('promo-credits', { amount: '2' });
    await books.click({ id: 'a', quantity: 5, item: 'sku' });
    expect((await books.reverse({ event_ids: ['a'] })).body).toMatchObject({
      event_count: 1,
      amount: '5.00',
      promo: '2.00',
      returned: '5.00',
      credit_note_ids: [],
    });
    expect(await books.account()).toMatchObject({ balance: '10.00', promo_balance: '2.00' });
    expect(await books.list('promo-credits')).toHaveLength(2);
    const [{ id: reversal_id }] = await books.list('reversals');
    expect(await app.api.ok('GET', `${books.path}/events/a`)).toMatchObject({ reversal_id });
    expect(await books.click({ id: 'a', quantity: 5, item: 'sku' })).toMatchObject({
      status: 'duplicate',
    });
    expect(await books.click({ quantity: 6 })).toMatchObject({ billed: '5.00' });
  });

  it('reverses an event once, however many reversals name it at once', async () => {
    const books = await open({ funds: '10' });
    await books.click({ id: 'a', ...NOVEMBER });
    const period = { campaign_id: books.campaignId, from: '2026-11-01', to: '2026-11-30' };
    const answers = await Promise.all(
      [{ event_ids: ['a', 'a'] }, { event_ids: ['a'] }, period].map(books.reverse),
    );
    expect(answers.map(({ body }) => body.event_count).sort()).toEqual([0, 0, 1]);
    expect(await books.account()).toMatchObject({ balance: '10.00' });
    expect((await books.close('2026-11')).skips).toMatchObject([{ reason: 'nothing_billed' }]);
  });

  it('takes a period in the advertiser’s days, both ends included, and a repeat does nothing', async () => {
    const books = await open({ funds: '10', time_zone: 'Asia/Tokyo' });
    for (const time of ['01T14:59:59', '01T15:00:00', '03T14:59:59', '03T15:00:00'])
      await books.click({ occurred_at: `2026-11-${time}Z` });
    const period = { campaign_id: books.campaignId, from: '2026-11-02', to: '2026-11-03' };
    const first = await books.reverse({ ...period, reference: 'r' });
    expect(first).toMatchObject({ status: 201, body: { event_count: 2 } });
    await books.click({ occurred_at: '2026-11-02T12:00:00Z' });
    const repeat = await books.reverse({ ...period, reference: 'r' });
    expect([repeat.status, repeat.body]).toEqual([200, first.body]);
    expect((await books.reverse({ ...period, to: '2026-11-04', reference: 'r' })).status).toBe(409);
    expect(await books.account()).toMatchObject({ balance: '7.00' });
  });

  it('takes a period of minutes, both ends included, also across midnight', async () => {
    const books = await open({ funds: '100', time_zone: 'Pacific/Kiritimati' });
    const times = ['09:54:59.999', '09:55:00', '10:05:00', '10:05:00.001'];
    for (const [index, time] of times.entries())
      await books.click({ quantity: 2 ** index, occurred_at: `2026-11-10T${time}Z` });
    const reverse = async (from: string, to: string) =>
      (await books.reverse({ campaign_id: books.campaignId, from, to })).body;
    expect(await reverse('2026-11-10T23:55:00+14:00', '2026-11-10T10:05:00Z')).toMatchObject({
      from: '2026-11-10T09:55:00.000Z',
      to: '2026-11-10T10:05:00.000Z',
      amount: '6.00',
    });
    expect(await reverse('2026-11-10T10:00:00Z', '2026-11-11')).toMatchObject({ amount: '8.00' });
  });

  it('refuses unknown events, others’ campaigns and unclear selections, whole', async () => {
    const [books, other] = [await open({ funds: '10' }), await open({ funds: '10' })];
    await books.click({ id: 'mine' });
    await other.click({ id: 'theirs' });
    const period = { campaign_id: books.campaignId, from: '2026-12-01', to: '2026-12-31' };
    for (const selection of [
      {},
      { event_ids: ['mine', 'theirs'] },
      { ...period, event_ids: ['mine'] },
      { ...period, campaign_id: other.campaignId },
      { ...period, to: '2026-11-30' },
      { ...period, to: undefined },
    ])
      expect((await books.reverse(selection)).status).toBe(400);
    expect(await books.list('reversals')).toEqual([]);
  });
});

describe('after the invoice', () => {
  it('credits four lines one at a time, to exactly the invoice', async () => {
    const books = await open({ account: { tax_rate: '20', credit_limit: '1000' } });
    const rates = ['68.33', '68.33', '57.50', '85.00'];
    for (const [index, rate] of rates.entries())
      await books.click({
        id: `e${index}`,
        campaign_id: await books.addCampaign({ rate }),
        ...NOVEMBER,
      });
    const [invoice] = (await books.close('2026-11')).invoices;
    expect(invoice.total).toBe('334.99');
    await books.change({ tax_rate: '5' });
    for (const index of rates.keys()) await books.reverse({ event_ids: [`e${index}`] });
    const notes = await books.notes();
    expect(totalsOf(notes)).toEqual(['81.99', '82.00', '69.00', '102.00']);
    expect(notes[0]).toMatchObject({ invoice_id: invoice.id, invoice_number: invoice.number });
    expect(await books.invoices()).toEqual([
      {
        ...invoice,
        amount_due: '0.00',
        status: 'cancelled',
        opening: false,
        replaces: null,
        replaced_by: null,
      },
    ]);
    expect(await books.account()).toMatchObject({ balance: '0.00' });
  });

  it('credits 0.05 in all for two clicks of 0.02 at 25%', async () => {
    const books = await open({ funds: '1', account: { tax_rate: '25' } });
    for (const id of 'ab') await books.click({ id, price: '0.02', ...NOVEMBER });
    expect((await books.close('2026-11')).invoices).toMatchObject([{ total: '0.05' }]);
    for (const id of 'ab') await books.reverse({ event_ids: [id] });
    expect(totalsOf(await books.notes())).toEqual(['0.02', '0.03']);
    expect(await books.account()).toMatchObject({ balance: '1.00' });
  });

  it('issues no note and returns no cash for what rounding had given back', async () => {
    const books = await open({ funds: '10' });
    await books.click(NOVEMBER);
    await books.click({ id: 'tiny', price: '0.004', ...NOVEMBER });
    await books.close('2026-11');
    expect((await books.reverse({ event_ids: ['tiny'] })).body).toMatchObject({
      amount: '0.004',
      returned: '0.00',
      credit_note_ids: [],
    });
    expect(await books.account()).toMatchObject({ balance: '9.00' });
  });

  it('credits a late event on the invoice that had it, and an open month not at all', async () => {
    const books = await open({ funds: '10' });
    for (const [index, month] of ['2026-10', '2026-11', null].entries()) {
      await books.click({ quantity: index + 1, occurred_at: '2026-10-10T12:00:00Z' });
      if (month) await books.close(month);
    }
    await books.reverse({ campaign_id: books.campaignId, from: '2026-10-01', to: '2026-10-31' });
    const invoices = await books.invoices();
    expect(await books.notes()).toMatchObject([
      { invoice_id: invoices[0].id, total: '1.00' },
      { invoice_id: invoices[1].id, total: '2.00', lines: [{ month: '2026-10', quantity: 2 }] },
    ]);
    expect(await books.account()).toMatchObject({ balance: '10.00', uninvoiced: '0.00' });
  });

  it('credits an amount with no events once, and never more than is left', async () => {
    const books = await open({ funds: '120', account: { tax_rate: '20' } });
    await books.click({ id: 'a', quantity: 100, ...NOVEMBER });
    const [{ id }] = (await books.close('2026-11')).invoices;
    const racing = await Promise.all(['x', 'y'].map((name) => books.discount(id, '60', name)));
    expect(racing.map(({ status }) => status).sort()).toEqual([201, 409]);
    const { reference } = racing.find(({ status }) => status === 201)!.body;
    expect((await books.discount(id, '60', reference)).status).toBe(200);
    expect((await books.discount(id, '1', reference)).body.code).toBe('reference_conflict');
    expect((await books.discount(id, '40.01')).body.code).toBe('exceeds_invoice');
    const { body } = await books.reverse({ event_ids: ['a'] });
    expect(body).toMatchObject({ amount: '100.00', returned: '40.00' });
    expect(totalsOf(await books.notes())).toEqual(['72.00', '48.00']);
    expect(await books.account()).toMatchObject({ balance: '120.00' });
  });

  it('adds a reversal to an earlier discount', async () => {
    const books = await open({ funds: '100' });
    await books.click({ quantity: 90, ...NOVEMBER });
    await books.click({ id: 'bots', quantity: 10, ...NOVEMBER });
    const [{ id }] = (await books.close('2026-11')).invoices;
    await books.discount(id, '20');
    expect((await books.reverse({ event_ids: ['bots'] })).body).toMatchObject({
      returned: '10.00',
    });
    expect(totalsOf(await books.notes())).toEqual(['20.00', '10.00']);
    expect(await books.account()).toMatchObject({ balance: '30.00' });
  });

  it('gives a dry run the same answer, and keeps nothing of it, not even a number', async () => {
    const books = await open({ funds: '10' });
    await books.post('promo-credits', { amount: '1' });
    await books.click({ id: 'invoiced', quantity: 3, ...NOVEMBER });
    await books.close('2026-11');
    await books.click({ id: 'open' });
    const state = () =>
      Promise.all([
        books.account(),
        books.list('ledger'),
        books.list('reversals'),
        books.notes(),
        spendOf(books),
      ]);
    const before = await state();
    const asked = { event_ids: ['invoiced', 'open'], reference: 'r' };
    const preview = await books.reverse({ ...asked, dry_run: true });
    expect(await trailOf(app, () => books.reverse({ ...asked, dry_run: true }))).toEqual([]);
    expect(await state()).toEqual(before);

    const { status, body } = await books.reverse(asked);
    expect([preview.status, status]).toEqual([200, 201]);
    expect(body).toMatchObject({ event_count: 2, amount: '4.00', promo: '1.00', returned: '4.00' });
    expect(body).toEqual({
      ...preview.body,
      id: body.id,
      preview_token: undefined,
      credit_note_ids: [expect.any(String)],
    });
  });
});

describe('in the spend report', () => {
  it('leaves reversed events out of counts, sales and ratios, billed or not', async () => {
    const books = await open({ funds: '100' });
    await books.click({ kind: 'impression', quantity: 100, item: 'boot' });
    await books.click({ quantity: 4, item: 'boot' });
    await books.click({ id: 'bots', quantity: 6, item: 'boot' });
    for (const id of ['kept', 'returned'])
      await books.click({ id, kind: 'conversion', value: '100', item: 'boot' });
    const { body } = await books.reverse({ event_ids: ['bots', 'returned'] });
    expect(body).toMatchObject({ event_count: 2, amount: '6.00' });
    const counts = { impressions: 100, clicks: 4, conversions: 1, reversed_events: 7 };
    const figures = { ...counts, sales: '100.00', ctr: '0.04', ecpc: '1.00', roas: '25' };
    expect(await spendOf(books)).toMatchObject([figures]);
    expect(await spendOf(books, 'item')).toMatchObject([{ item: 'boot', ...figures }]);
  });

  it('takes out free events of a month that closed without an invoice, and posts nothing', async () => {
    const books = await open();
    await books.click({ kind: 'conversion', value: '100', ...NOVEMBER });
    await books.close('2026-11');
    const period = { campaign_id: books.campaignId, from: '2026-11-01', to: '2026-11-30' };
    expect((await books.reverse(period)).body).toMatchObject({ event_count: 1, returned: '0.00' });
    expect(await spendOf(books)).toMatchObject([
      { conversions: 0, sales: '0.00', reversed_events: 1 },
    ]);
    expect(await books.list('ledger')).toEqual([]);
  });
});
