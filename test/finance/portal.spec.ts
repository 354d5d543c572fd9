import { pagesOf } from '@test/documents';
import { ADDRESS, SELLER } from '@test/finance';
import { NOVEMBER, useFinanceApp } from '@test/finance-app';

const { app, open, invoiced } = useFinanceApp();

const IBAN = 'DE89370400440532013000';

describe('how to pay', () => {
  it('comes with the seller’s bank account, under a reference that never changes', async () => {
    const books = await open();
    const { payment_reference, how_to_pay } = await books.account();
    expect(how_to_pay).toBeNull();
    await app.api.ok('PUT', '/seller', { ...SELLER, iban: IBAN });
    await app.api.ok('PATCH', books.path, { name: 'Renamed' });
    await books.change({ legal_name: 'Renamed GmbH' });
    const after = await books.account();
    expect(after).toMatchObject({
      payment_reference,
      how_to_pay: { account_holder: SELLER.legal_name, iban: IBAN },
    });
    expect(after.how_to_pay.reference.replaceAll(' ', '')).toBe(payment_reference);
  });

  it('is on a paid invoice and on open items, while an unpaid invoice asks for its number', async () => {
    await app.api.ok('PUT', '/seller', { ...SELLER, iban: IBAN });
    const textOf = async (path) => {
      const headers = { authorization: `Bearer ${app.api.key}` };
      const response = await fetch(`${app.url}/api/v1${path}`, { headers });
      return pagesOf(Buffer.from(await response.arrayBuffer())).join('\n');
    };
    const prepaid = await open({ funds: '10' });
    await prepaid.click(NOVEMBER);
    const [paid] = (await prepaid.close('2026-11')).invoices;
    expect(await textOf(`/invoices/${paid.id}/pdf`)).toContain(
      (await prepaid.account()).how_to_pay.reference,
    );
    const { books, id } = await invoiced();
    const { reference } = (await books.account()).how_to_pay;
    expect(await textOf(`/invoices/${id}/pdf`)).not.toContain(reference);
    expect(await textOf(`${books.path}/open-items?format=pdf`)).toContain(reference);
  });
});

describe('an advertiser’s manager', () => {
  async function own(fields = {}) {
    const books = await open(fields);
    const manager = await app.api.as('manager', books.id);
    return { books, change: (body) => manager.patch(`${books.path}/account`, body) };
  }

  it('changes its address and billing email, and nothing else changes', async () => {
    const { books, change } = await own({ country: 'FR', account: { tax_id: 'FR40303265045' } });
    const before = await books.account();
    const address = {
      street: '1 rue Neuve',
      city: 'Cayenne',
      postal_code: '97300',
      region: 'Guyane',
    };
    expect((await change({ address, billing_email: 'ap@shop.test' })).body).toEqual({
      ...before,
      address: { ...address, street2: null },
      address_lines: ['1 rue Neuve', '97300 Cayenne', 'Guyane', 'France'],
      billing_email: 'ap@shop.test',
      version: before.version + 1,
    });
    expect(before).toMatchObject({ tax_category: 'reverse_charge', missing_details: [] });
    expect((await change({ address: { region: null } })).status).toBe(200);
  });

  it('can neither clear them nor change anything else', async () => {
    const { books, change } = await own({
      country: 'IS',
      account: { billing_email: 'ap@shop.test' },
    });
    const before = await books.account();
    const { components } = (await (await fetch(`${app.url}/openapi.json`)).json()) as any;
    const cleared = Object.keys(components.schemas.ChangeAccountRequest.properties).map((name) => ({
      [name]: null,
    }));
    const forbidden = [
      ...cleared,
      { address: { postal_code: null } },
      { address: ADDRESS, credit_limit: '100' },
      { legal_name: 'Other' },
      { tax_id: 'FR40303265045' },
    ];
    for (const body of forbidden) expect([body, (await change(body)).status]).toEqual([body, 403]);
    const invalid = [{ street: null }, { city: ' ' }, { postal_code: '' }, { country: 'US' }];
    for (const body of [{ billing_email: '' }, ...invalid.map((address) => ({ address }))])
      expect([body, (await change(body)).status]).toEqual([body, 400]);
    expect(await books.account()).toEqual(before);
  });
});
