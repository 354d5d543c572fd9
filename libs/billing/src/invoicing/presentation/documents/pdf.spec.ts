import { fromDecimal } from '@adtill/kernel';
import { pagesOf } from '@test/documents';
import {
  aCreditNote,
  aLine,
  anInvoice,
  aReissue,
  BUYER,
  ROUTED,
  SELLER,
} from '../../../testing/invoices';
import { renderPdf } from './pdf';
import { runsOf } from './text-runs';

const read = async (invoice: Parameters<typeof renderPdf>[0]) => pagesOf(await renderPdf(invoice));
const missingFrom = (text: string, wanted: string[]) => wanted.filter((it) => !text.includes(it));

it('says who bills whom for what, and how to pay', async () => {
  const lines = [
    aLine('1250.40', { purchaseOrder: 'PO-7', promo: fromDecimal('50') }),
    aLine('3.10', { description: 'Summer (late events of 2026-10)', quantity: 1n }),
  ];
  const [page] = await read(anInvoice({ lines, dueAtIssue: fromDecimal('491.67') }));
  expect(
    missingFrom(page, [
      'Invoice INV-42',
      'Nordlicht Media GmbH Hafenstraße 12 20359 Hamburg Germany Tax ID: DE123456789',
      'Łódź 测试 Москва',
      'Tax ID: PL1234567890',
      'Issued on 1 December 2026 Period November 2026 Due on 31 December 2026',
      'Purchase order: PO-7 After 50.00 EUR of promotional credit 12,500 clicks 1,250.40',
      'Summer (late events of 2026-10) 1 click 3.10',
      'Subtotal 1,253.50 Tax at 19% 238.17 Total (EUR) 1,491.67',
      'Already paid -1,000.00 Amount due (EUR) 491.67',
      'Please pay 491.67 EUR by 31 December 2026, quoting INV-42. IBAN DE00',
    ]),
  ).toEqual([]);
});

it('cites the invoice on a credit note, here for 1935 yen under reverse charge', async () => {
  const lines = [aLine('1935')];
  const [page] = await read(aCreditNote({ currency: 'JPY', taxCategory: 'reverse_charge', lines }));
  expect(page).toContain('Total credited (JPY) 1935 Tax Reverse charge:');
  expect(page).toContain('against invoice INV-42 of 1 December 2026');
  expect(page).not.toMatch(/due/i);
});

it('shows a write-off in three decimals, and asks for nothing once paid', async () => {
  const paid = { writtenOff: fromDecimal('0.001'), dueAtIssue: 0n };
  const [page] = await read(anInvoice({ currency: 'KWD', ...paid }));
  expect(page).toContain('not charged -0.001 Already paid -118.999 Amount due (KWD) 0.000');
  expect(page).not.toMatch(/Please pay|IBAN/);
});

it('shows the contact, the reference and the bank account', async () => {
  const [page] = await read(anInvoice(ROUTED));
  expect(
    missingFrom(page, [
      'Contact: Accounts ar@seller.example +49 40 123456',
      'Your reference: 991-12345-67',
      'quoting INV-42. IBAN: DE89 3704 0044 0532 0130 00 BIC: COBADEFFXXX',
    ]),
  ).toEqual([]);
});

it('says nothing of VAT for a US seller, here with no tax id', async () => {
  const place = { city: 'Springfield', region: 'IL', postalCode: '62701' };
  const address = { street: '1 Main St', street2: 'Suite 2', ...place };
  const seller = { ...SELLER, country: 'US', taxId: null, address };
  const [page] = await read(anInvoice({ seller, taxCategory: 'outside_scope' }));
  expect(page).toContain('1 Main St Suite 2 Springfield, IL 62701 United States To');
  expect(page).not.toMatch(/VAT|scope/);
});

it('gives the reason for an exemption', async () => {
  const exempt = { taxCategory: 'exempt', taxExemptionReason: 'Exempt under Article 151' } as const;
  const [page] = await read(anInvoice(exempt));
  expect(missingFrom(page, ['Tax (exempt) 0.00', 'Tax Exempt under Article 151'])).toEqual([]);
});

it("gives the tax in the seller's currency, with the rate", async () => {
  const [rate, subtotal, tax] = ['0.9213', '92.13', '17.50'].map(fromDecimal);
  const conversion = { currency: 'EUR', rate, subtotal, tax };
  const [page] = await read(anInvoice({ currency: 'USD', conversion }));
  expect(page).toContain('Tax in EUR: 17.50 on a subtotal of 92.13, at 1 USD = 0.9213 EUR.');
});

it('shows a reissue, with the earlier credit note deducted on both documents', async () => {
  const { replacement, cancellation } = aReissue();
  const [[invoice], [note]] = [await read(replacement), await read(cancellation)];
  expect(invoice).toContain('Replaces invoice INV-42 of 1 December 2026, which is cancelled.');
  expect(note).toContain('Cancels invoice INV-42 of 1 December 2026.');
  for (const page of [invoice, note])
    expect(page).toContain('Credit note CN-INV-1 1 -20.00 Subtotal 80.00 Tax at 19% 15.20');
});

it('repeats the headings, numbers the pages and loses no line', async () => {
  const lines = Array.from({ length: 60 }, (_, n) => aLine('1', { description: `Campaign ${n}.` }));
  const pages = await read(anInvoice({ lines }));
  expect(pages).toHaveLength(3);
  pages.forEach((page, index) => {
    expect(page).toContain('Description Quantity Amount (EUR)');
    expect(page).toContain(`Invoice INV-42 Page ${index + 1} of 3`);
  });
  expect(pages.join().match(/Campaign \d+\./g)).toEqual(lines.map((line) => line.description));
});

it('keeps the longest texts and amounts whole, and on the page', async () => {
  const long = 'W'.repeat(200);
  const address = { street: long, street2: long, city: long, postalCode: long, region: long };
  const buyer = { ...BUYER, legalName: long, address, email: long };
  const lines = [aLine('999999999999999999.99', { description: long.repeat(5) })];
  const text = (await read(anInvoice({ buyer, lines, taxCategory: 'outside_scope' }))).join();
  expect(text.match(/W/g)).toHaveLength(12 * 200);
  expect(text).toContain('Total (EUR) 999,999,999,999,999,999.99');
  expect(text).toContain('Not subject to VAT');
});

it('shows names as text, and marks what no font has', async () => {
  const lines = ['<b>(AT&T)\\ \u0007x', '株式会社ひかり', 'חברת אור', 'A த B'].map((description) =>
    aLine('1', { description }),
  );
  const [page] = await read(anInvoice({ lines }));
  expect(missingFrom(page, ['<b>(AT&T)\\ x', '株式会社ひかり', 'חברת אור', 'A \uFFFD B'])).toEqual(
    [],
  );
});

it.each(['ลดราคา', '봄 세일', 'بڑی سیل ہے', 'सेल', 'Sale 🔥'])('shows %s', async (description) => {
  const [page] = await read(anInvoice({ lines: [aLine('1', { description })] }));
  expect(page).toContain(description);
});

it('orders the runs of a right-to-left line from the left', () => {
  expect(runsOf('אור 2026 בע', false).map(({ text }) => text)).toEqual([' בע', '2026', 'אור ']);
});

it('gives the same bytes each time, whatever was rendered in between', async () => {
  const first = await renderPdf(anInvoice());
  await renderPdf(aCreditNote({ lines: [aLine('1', { description: 'ﬁ 広告 شركة' })] }));
  expect(first.equals(await renderPdf(anInvoice()))).toBe(true);
});
