import { aCreditNote, aLine, anInvoice, ROUTED } from '../../../testing/invoices';
import { isPeppolEndpoint } from './endpoint-schemes';
import { assertFitsUbl } from './ubl-requirements';

function refusalOf(profile: 'peppol' | 'xrechnung' | null, changes: any, make = anInvoice) {
  const seller = { ...ROUTED.seller, ...changes.seller };
  const buyer = { ...ROUTED.buyer, ...changes.buyer };
  try {
    assertFitsUbl(make({ ...ROUTED, ...changes, seller, buyer }), profile);
    return null;
  } catch (error: any) {
    return error.code === 'details_missing'
      ? error.message.match(/(seller|account)[.\w]*\w/g).join(' ')
      : error.code;
  }
}

const FRENCH = { country: 'FR', taxId: 'FR40303265045' };
const DUTCH = { country: 'NL', taxId: 'NL123456789B01' };
const ICELANDIC = { country: 'IS', taxId: 'IS123456' };
const ORDERED = { buyerReference: null, lines: [aLine('1', { purchaseOrder: 'PO-7' })] };
const NO_POSTCODE = { country: 'HK', address: { ...ROUTED.buyer.address, postalCode: null } };
const ALL_CONTACT = 'seller.contact.name seller.contact.email seller.contact.phone';

// The columns after the changes are what Peppol and XRechnung answer.
it.each([
  ['nothing missing', {}, null, null],
  ['no bank account', { bankAccount: null }, 'seller.iban', 'seller.iban'],
  ['the same for a French buyer', { bankAccount: null, buyer: FRENCH }, null, 'seller.iban'],
  [
    'the same for a Dutch seller',
    { bankAccount: null, seller: DUTCH },
    'seller.iban',
    'seller.iban',
  ],
  ['no contact', { seller: { contact: null }, buyer: FRENCH }, null, ALL_CONTACT],
  ['an order and no reference', { ...ORDERED, buyer: FRENCH }, null, 'account.buyer_reference'],
  ['no postcode', { buyer: NO_POSTCODE }, null, 'account.address.postal_code'],
  ['no address', { buyer: { address: null } }, 'account.address', 'account.address'],
  [
    'an email endpoint',
    { buyer: { endpoint: { scheme: 'EM', id: 'a@b.example' } } },
    'account.endpoint',
    null,
  ],
  [
    'an unknown scheme',
    { seller: { endpoint: { scheme: '1234', id: '1' } } },
    'seller.endpoint',
    'seller.endpoint',
  ],
  [
    'a Danish seller with no CVR number',
    { seller: { country: 'DK', taxId: 'DK12345678' } },
    'seller.endpoint',
    null,
  ],
  [
    'Icelanders with no kennitala',
    { seller: ICELANDIC, buyer: ICELANDIC },
    'seller.endpoint account.endpoint',
    null,
  ],
  [
    'a Greek seller',
    { seller: { country: 'GR', taxId: 'EL094014201' } },
    'profile_not_supported',
    null,
  ],
  ['a currency with no code', { currency: 'CUC' }, 'currency_not_in_ubl', 'currency_not_in_ubl'],
])('judges an invoice with %s', (_, changes, ...expected) => {
  expect([refusalOf('peppol', changes), refusalOf('xrechnung', changes)]).toEqual(expected);
});

it('needs no bank account for a credit note', () => {
  expect(refusalOf('xrechnung', { bankAccount: null }, aCreditNote)).toBeNull();
});

it("needs the seller's tax id, also without a profile, unless VAT does not apply", () => {
  const seller = { taxId: null };
  expect(refusalOf(null, { seller })).toBe('seller.tax_id');
  expect(refusalOf(null, { seller, taxCategory: 'outside_scope' })).toBeNull();
});

it.each([
  ['100', null],
  ['100.001', 'currency_not_in_ubl'],
  ['100.01', 'currency_not_in_ubl'],
])('takes %s dinars at 19%% only if no amount uses the third decimal', (amount, expected) => {
  expect(refusalOf(null, { currency: 'KWD', lines: [aLine(amount)] })).toBe(expected);
});

it.each([
  ['0007', '5560360793'],
  ['0088', '7300010000001'],
  ['0151', '51824753556'],
  ['0192', '974760673'],
  ['0208', '0202239951'],
])('checks the digits of a Peppol id in the scheme %s', (scheme, id) => {
  const mistyped = id.slice(0, -1) + ((Number(id.at(-1)) + 1) % 10);
  const accepted = [id, mistyped, `X${id}`].map((it) => isPeppolEndpoint({ scheme, id: it }));
  expect(accepted).toEqual([true, false, false]);
});
