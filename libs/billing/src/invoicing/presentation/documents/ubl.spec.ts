import { fromDecimal } from '@adtill/kernel';
import { valuesOf } from '@test/documents';
import { aCreditNote, aLine, anInvoice, BUYER, SELLER } from '../../../testing/invoices';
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
