import { aLine, anInvoice } from '../../../testing/invoices';
import { renderInPool } from './render-pool';

// A worker thread loads its modules without Jest, so only there can these be used.
jest.mock('pdfkit', () => null);
jest.mock('xmlbuilder', () => null);

const SHORT = { format: 'ubl', invoice: anInvoice() } as const;
const LONG = {
  format: 'pdf',
  invoice: anInvoice({ lines: Array(5_000).fill(aLine('1')) }),
} as const;

it.each([
  ['pdf', '%PDF-'],
  ['ubl', '<?xml'],
] as const)('makes the %s on another thread', async (format, start) => {
  const bytes = await renderInPool({ format, invoice: anInvoice() });
  expect(bytes.subarray(0, 5).toString()).toBe(start);
});

it('refuses what its queue has no room for, and makes the rest', async () => {
  const settled = await Promise.allSettled(Array.from({ length: 120 }, () => renderInPool(SHORT)));
  const refusals = settled.flatMap((each) => (each.status === 'rejected' ? each.reason.code : []));
  // A hundred wait, beside two or four that run.
  expect([Array(18).fill('busy'), Array(16).fill('busy')]).toContainEqual(refusals);
});

it('goes on with those who wait after all before them have hung up', async () => {
  const gone = new Error('gone');
  for (let round = 0; round < 3; round++) {
    const hangUps = Array.from({ length: 6 }, () => new AbortController());
    const left = hangUps.map(({ signal }) => renderInPool(LONG, signal).catch((error) => error));
    const patient = renderInPool(SHORT, new AbortController().signal);
    for (const hangUp of hangUps) hangUp.abort(gone);
    expect(await Promise.all(left)).toEqual(Array(6).fill(gone));
    expect(String(await patient)).toContain('INV-42');
  }
});

it('fails one document alone', async () => {
  const broken = { format: 'pdf', invoice: { ...anInvoice(), currency: '?' } } as const;
  await expect(renderInPool(broken)).rejects.toMatchObject({ message: 'Unknown currency ?' });
  expect(String(await renderInPool(SHORT))).toContain('INV-42');
});
