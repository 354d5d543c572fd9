import { numberAt, parseNumberFormat, seriesOf } from './numbering';

it.each([
  [null, 7, 'INV-7'],
  ['INV-{YYYY}-{0000}', 7, 'INV-2027-0007'],
  ['INV-{YYYY}-{00}', 123, 'INV-2027-123'],
  ['{000}/{YY}', 7, '007/27'],
  ['{YYYY}{0000}', 7, '20270007'],
])('%s writes number %i as %s', (invoiceNumberFormat, serial, number) => {
  const settings = { invoicePrefix: 'INV-', invoiceNumberFormat, firstInvoiceNumber: 1 };
  const numberOf = (kind: 'invoice' | 'credit_note') =>
    numberAt({ ...seriesOf(kind, settings, '2027-01-01'), serial });
  expect([numberOf('invoice'), numberOf('credit_note')]).toEqual([number, `CN-${number}`]);
});

it.each([
  '',
  'INV-{YYYY}',
  '{0}-{0}',
  '{YYYY}-{YY}-{0}',
  '{MM}-{0}',
  '{Y{0}Y}',
  'A {0}',
  '{00000000000}',
  `${'A'.repeat(21)}{0}`,
])('refuses the format %j', (format) => {
  expect(() => parseNumberFormat(format)).toThrow('must be like INV-{YYYY}-{0000}');
});
