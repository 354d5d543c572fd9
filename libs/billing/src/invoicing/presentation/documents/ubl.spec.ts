import { fromDecimal } from '@adtill/kernel';
import { valuesOf } from '@test/documents';
import {
  aCreditNote,
  aLine,
  anInvoice,
  aReissue,
  BUYER,
  ROUTED,
  SELLER,
} from '../../../testing/invoices';
import { renderUbl } from './ubl';

const read = (fields: Parameters<typeof anInvoice>[0]) => valuesOf(renderUbl(anInvoice(fields)));
const CATEGORY = 'TaxTotal/TaxSubtotal/TaxCategory';
const FROM = 'AccountingSupplierParty/Party';
const TO = 'AccountingCustomerParty/Party';

it('holds the lines, their periods, and totals that add up', () => {
  const lines = [
    aLine('100', { purchaseOrder: 'PO-7', promo: fromDecimal('5') }),
    aLine('0.50', { purchaseOrder: 'PO-7', month: '2026-10', quantity: 2n }),
  ];
  const values = read({ lines, writtenOff: fromDecimal('0.01'), dueAtIssue: fromDecimal('19.59') });
  expect(values).toMatchObject({
    ID: 'INV-42',
    DueDate: '2026-12-31',
    InvoiceTypeCode: '380',
    'InvoicePeriod/StartDate': '2026-10-01',
    'InvoicePeriod/EndDate': '2026-11-30',
    'OrderReference/ID': 'PO-7',
    'InvoiceLine/InvoicedQuantity': '12500|2',
    'InvoiceLine/LineExtensionAmount': '100.00|0.50',
    'InvoiceLine/Note': expect.stringContaining('5.00 EUR of promotional credit'),
    'PaymentTerms/Note': expect.stringContaining('IBAN DE00'),
    'TaxTotal/TaxAmount': '19.10',
    'LegalMonetaryTotal/TaxInclusiveAmount': '119.60',
    'LegalMonetaryTotal/PrepaidAmount': '100.00',
    'LegalMonetaryTotal/PayableRoundingAmount': '-0.01',
    'LegalMonetaryTotal/PayableAmount': '19.59',
  });
});

it('cites the invoice on a credit note, here for 1935 yen', () => {
  const note = aCreditNote({ currency: 'JPY', taxRate: 0n, lines: [aLine('1935')] });
  expect(valuesOf(renderUbl(note))).toMatchObject({
    CreditNoteTypeCode: '381',
    'BillingReference/InvoiceDocumentReference/ID': 'INV-42',
    'CreditNoteLine/CreditedQuantity': '12500',
    'LegalMonetaryTotal/PayableAmount': '1935',
  });
});

it.each([
  [{}, ['S', '19', undefined, SELLER.taxId]],
  [{ taxRate: 0n }, ['Z', '0', undefined, SELLER.taxId]],
  [{ taxCategory: 'reverse_charge' }, ['AE', '0', 'VATEX-EU-AE', SELLER.taxId]],
  [{ taxCategory: 'exempt' }, ['E', '0', undefined, SELLER.taxId]],
  [{ taxCategory: 'outside_scope' }, ['O', undefined, 'VATEX-EU-O', undefined]],
] as const)('maps tax category %#', (fields, expected) => {
  const values = read(fields);
  const category = ['ID', 'Percent', 'TaxExemptionReasonCode'].map((it) => `${CATEGORY}/${it}`);
  const paths = [...category, `${FROM}/PartyTaxScheme/CompanyID`];
  expect(paths.map((path) => values[path])).toEqual(expected);
});

it.each([
  ['GR', 'EL123456789', 'PartyTaxScheme'],
  ['US', 'IE1234567A', 'PartyTaxScheme'],
  ['US', '12-3456789', 'PartyLegalEntity'],
  ['MX', 'DEL010101AB1', 'PartyLegalEntity'],
])('gives a buyer in %s the id %s under %s', (country, taxId, place) => {
  const values = read({ buyer: { ...BUYER, country, taxId, address: null } });
  expect(Object.keys(values).filter((path) => values[path] === taxId)).toEqual([
    `${TO}/${place}/CompanyID`,
  ]);
  expect(Object.values(values)).not.toContain('');
});

it.each([
  ['AT&T; &amp; <b>"x"</b> ]]>', 'AT&T; &amp; <b>"x"</b> ]]>'],
  ['Łódź 测试 Москва 한국 🚀', 'Łódź 测试 Москва 한국 🚀'],
  ['a\u0001b\u000Bc\uFFFF', 'a\uFFFDb\uFFFDc\uFFFD'],
])('keeps the name %j as text', (legalName, expected) => {
  const values = read({ buyer: { ...BUYER, legalName } });
  expect(values[`${TO}/PartyLegalEntity/RegistrationName`]).toBe(expected);
});

it('gives the reason for an exemption', () => {
  const values = read({ taxCategory: 'exempt', taxExemptionReason: 'Article 151' });
  expect(values[`${CATEGORY}/TaxExemptionReason`]).toBe('Article 151');
});

it('identifies a US seller with no tax id by its name, and has VAT only as a code', () => {
  const seller = { ...SELLER, country: 'US', taxId: null };
  const values = read({ seller, taxCategory: 'outside_scope' });
  expect(values[`${FROM}/PartyIdentification/ID`]).toBe(SELLER.legalName);
  expect(Object.keys(values).filter((path) => values[path].includes('VAT'))).toEqual([
    `${CATEGORY}/TaxScheme/ID`,
    'InvoiceLine/Item/ClassifiedTaxCategory/TaxScheme/ID',
  ]);
});

it("gives the tax in the seller's currency too", () => {
  const [rate, subtotal, tax] = ['0.9213', '92.13', '17.50'].map(fromDecimal);
  const conversion = { currency: 'EUR', rate, subtotal, tax };
  const xml = renderUbl(anInvoice({ currency: 'USD', conversion }));
  expect(valuesOf(xml)).toMatchObject({
    TaxCurrencyCode: 'EUR',
    'TaxTotal/TaxAmount': '19.00|17.50',
    'TaxTotal/TaxSubtotal/TaxAmount': '19.00',
  });
  expect(String(xml)).toContain('currencyID="EUR">17.50<');
});

it.each([
  ['replacement', 'InvoiceLine', 'InvoicedQuantity'],
  ['cancellation', 'CreditNoteLine', 'CreditedQuantity'],
] as const)(
  "cites the old invoice on a reissue's %s, with no negative price",
  (which, line, quantity) => {
    expect(valuesOf(renderUbl(aReissue()[which]))).toMatchObject({
      'BillingReference/InvoiceDocumentReference/ID': 'INV-42',
      'BillingReference/InvoiceDocumentReference/IssueDate': '2026-12-01',
      'OrderReference/ID': 'PO-7',
      [`${line}/${quantity}`]: '12500|-1',
      [`${line}/LineExtensionAmount`]: '100.00|-20.00',
      [`${line}/Price/PriceAmount`]: '100.00|20.00',
      'LegalMonetaryTotal/TaxInclusiveAmount': '95.20',
    });
  },
);

describe.each([
  ['peppol', 'urn:fdc:peppol.eu:2017:poacc:billing:3.0'],
  ['xrechnung', 'urn:xeinkauf.de:kosit:xrechnung_3.0'],
] as const)('as %s', (profile, name) => {
  const routed = (fields = {}, make = anInvoice) =>
    valuesOf(renderUbl(make({ ...ROUTED, ...fields }), profile));

  it('has the fields that the rules need', () => {
    expect(routed()).toMatchObject({
      CustomizationID: `urn:cen.eu:en16931:2017#compliant#${name}`,
      ProfileID: 'urn:fdc:peppol.eu:2017:poacc:billing:01:1.0',
      BuyerReference: '991-12345-67',
      [`${FROM}/EndpointID`]: 'DE123456789',
      [`${FROM}/Contact/Name`]: 'Accounts',
      [`${FROM}/Contact/Telephone`]: '+49 40 123456',
      [`${FROM}/Contact/ElectronicMail`]: 'ar@seller.example',
      [`${TO}/EndpointID`]: '991-12345-67',
      'PaymentMeans/PaymentMeansCode': '30',
      'PaymentMeans/PaymentID': 'INV-42',
      'PaymentMeans/PayeeFinancialAccount/ID': 'DE89370400440532013000',
      'PaymentMeans/PayeeFinancialAccount/FinancialInstitutionBranch/ID': 'COBADEFFXXX',
    });
    expect(String(renderUbl(anInvoice(ROUTED), profile))).toContain('EndpointID schemeID="0204"');
  });

  it("settles a credit note by clearing, and not to the seller's account", () => {
    const means = Object.entries(routed({}, aCreditNote)).filter(([path]) => /Means/.test(path));
    expect(means).toEqual([['PaymentMeans/PaymentMeansCode', '97']]);
  });

  it('has a rate outside the scope of VAT in the breakdown, and none on a line', () => {
    const values = routed({ taxCategory: 'outside_scope' });
    expect(values[`${CATEGORY}/Percent`]).toBe('0');
    expect(values['InvoiceLine/Item/ClassifiedTaxCategory/Percent']).toBeUndefined();
  });

  it('lets no payment instruction pass for a discount', () => {
    const values = routed({ paymentInstructions: '#1 Pay\r\n #SKONTO#TAGE=7#PROZENT=2.00#' });
    expect(values['PaymentTerms/Note']).toMatch(/COBADEFFXXX #1 Pay #SKONTO/);
  });
});

it("gives a Danish seller's endpoint as its registration number, and asks for SEPA", () => {
  const endpoint = { scheme: '0184', id: '12345678' };
  const seller = { ...SELLER, country: 'DK', taxId: 'DK 12 34 56 78', endpoint };
  expect(read({ ...ROUTED, seller })).toMatchObject({
    [`${FROM}/PartyTaxScheme/CompanyID`]: 'DK12345678',
    [`${FROM}/PartyLegalEntity/CompanyID`]: '12345678',
    'PaymentMeans/PaymentMeansCode': '58',
  });
});
