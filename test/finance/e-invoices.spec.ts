import { FakeClock, useApp } from '@test/app';
import { valuesOf } from '@test/documents';
import { openBooks, SELLER } from '@test/finance';

const clock = new FakeClock('2026-11-15T12:00:00Z');
const app = useApp({ clock });

const BUYER_ENDPOINT = 'AccountingCustomerParty/Party/EndpointID';
const IBAN = 'PaymentMeans/PayeeFinancialAccount/ID';
const ROUTED_SELLER = {
  ...SELLER,
  iban: 'DE89370400440532013000',
  contact: { name: 'Accounts', email: 'ar@seller.example', phone: '+49 228 123456' },
  endpoint: { scheme: '9930', id: 'DE123456789' },
};
const routing = (id: string) => ({ buyer_reference: id, endpoint: { scheme: '0204', id } });

const read = async (path: string) => valuesOf(await app.api.ok('GET', path));

async function issue(seller: object, fields = {}) {
  clock.set('2026-11-15T12:00:00Z');
  await app.api.ok('PUT', '/seller', seller);
  const books = await openBooks(app.api, { funds: '100', ...fields });
  await books.click();
  clock.set('2026-12-10T12:00:00Z');
  const { id } = (await books.close('2026-11')).invoices[0];
  return { books, id, ubl: `/invoices/${id}/ubl` };
}

it.each([
  ['peppol', 'Peppol BIS 3'],
  ['xrechnung', 'XRechnung'],
])('names what %s needs, and takes it when it is entered later', async (profile, name) => {
  const { books, id, ubl } = await issue(SELLER);
  const note = (await books.discount(id, '0.10')).body;
  const plain = await read(ubl);
  expect((await app.api.get(`${ubl}?profile=${profile}`)).body).toMatchObject({
    status: 409,
    code: 'details_missing',
    detail:
      `${name} needs more details. Set seller.endpoint, seller.iban, seller.contact.name, seller.contact.email, ` +
      'seller.contact.phone, account.endpoint and account.buyer_reference, and download it again.',
  });

  await app.api.ok('PUT', '/seller', ROUTED_SELLER);
  await books.change(routing('991-1-01'));
  const routed = { BuyerReference: '991-1-01', [BUYER_ENDPOINT]: '991-1-01' };
  expect(await read(`${ubl}?profile=${profile}`)).toMatchObject({
    ...routed,
    [IBAN]: ROUTED_SELLER.iban,
  });
  expect(await read(`/credit-notes/${note.id}/ubl?profile=${profile}`)).toMatchObject(routed);
  expect(await read(ubl)).toEqual(plain);
});

it("keeps the reference and the IBAN that it was issued with, and goes to today's endpoint", async () => {
  const { books, ubl } = await issue(ROUTED_SELLER, { account: routing('991-1-01') });
  await app.api.ok('PUT', '/seller', { ...ROUTED_SELLER, iban: 'DE02120300000000202051' });
  await books.change(routing('991-2-02'));
  expect(await read(`${ubl}?profile=peppol`)).toMatchObject({
    BuyerReference: '991-1-01',
    [IBAN]: ROUTED_SELLER.iban,
    [BUYER_ENDPOINT]: '991-2-02',
  });
});

it('asks for a reissue for what is part of the invoice itself', async () => {
  const address = { street: '1 Queen’s Road', city: 'Central', postal_code: null };
  const account = { ...routing('991-1-01'), address };
  const { ubl } = await issue(ROUTED_SELLER, { country: 'HK', account });
  expect((await app.api.get(`${ubl}?profile=peppol`)).status).toBe(200);
  expect((await app.api.get(`${ubl}?profile=xrechnung`)).body.detail).toBe(
    'XRechnung needs more details. Set account.address.postal_code, and reissue the invoice.',
  );
  expect((await app.api.get(`${ubl}?profile=zugferd`)).status).toBe(400);
});
