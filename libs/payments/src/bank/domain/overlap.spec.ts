import { findOverlaps, newSightings } from './overlap';

let seed = 1;
const random = (below: number) => (seed = (seed * 48_271) % 2_147_483_647) % below;

function lineOf({ day, amount, payer, id }, layout: string): any {
  const bankId = layout === 'camt' ? `bank-${id}` : null;
  return {
    ...{ date: `2026-11-1${day}`, amount, currency: 'EUR', layout, bankId },
    valueDate: layout === 'camt' ? `2026-11-1${day}` : null,
    text: `${layout} ${payer}`,
    names: [{ advertiserId: payer, invoiceId: null }],
    sightings: bankId ? [{ layout, id: bankId }] : [],
    ...{ counterparty: null, account: null, batchTotal: null, warning: null },
  };
}

it('keeps each transfer once and doubts none, in whatever days, format and order they come', async () => {
  for (let round = 0; round < 200; round++) {
    const transfers = Array.from({ length: 30 }, (_, id) => {
      return { id, day: random(5), amount: BigInt(1 + random(2)), payer: `payer-${random(3)}` };
    });
    const stored = [];
    const covered = new Set();
    for (let file = 0; file < 6; file++) {
      const [first, length, layout] = [random(5), random(3), ['camt', 'table'][random(2)]];
      const shown = transfers.filter(({ day }) => day >= first && day <= first + length);
      if (random(2)) shown.reverse();
      const lines = shown.map((transfer) => lineOf(transfer, layout));
      const overlaps = await findOverlaps(lines, stored);
      expect(overlaps.filter((overlap) => overlap?.isCertain === false)).toEqual([]);
      for (const { id, sightings } of newSightings(lines, overlaps))
        stored[id].sightings = sightings;
      for (const line of lines.filter((_, place) => !overlaps[place]))
        stored.push({
          ...line,
          id: stored.length,
          statementId: file,
          status: 'booked',
          duplicateOf: null,
        });
      for (const transfer of shown) covered.add(transfer);
      expect(stored).toHaveLength(covered.size);
    }
  }
});

it('doubts none of a thousand lines of one day and amount that are all from other payers', async () => {
  const from = (first: number, layout: string) =>
    Array.from({ length: 1_000 }, (_, n) =>
      lineOf({ day: 1, amount: 5n, payer: `payer-${first + n}`, id: first + n }, layout),
    );
  const stored = from(0, 'table').map((line) => ({ ...line, duplicateOf: null }));
  for (const layout of ['table', 'camt'])
    expect((await findOverlaps(from(1_000, layout), stored)).filter(Boolean)).toEqual([]);
});
