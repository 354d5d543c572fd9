import { toValues } from '@adtill/kernel';
import { camt, documentXml, entryXml, IBAN, statementXml } from '@test/bank';
import { isXml, readCamt } from './camt';

const read = (file: string | Buffer) => toValues(readCamt(Buffer.from(file)), 'EUR');
const linesOf = (...entries: Parameters<typeof camt>[0]) => read(camt(entries)).lines;
const TRANSFER = { amount: '120.00', text: 'Müller & Söhne INV-1', payer: 'Müller', id: 'B-1' };

it.each([2, 4, 8, 13])('reads version %i', (version) => {
  const entries = [
    { ...TRANSFER, valueDate: '2026-12-07' },
    { amount: '-3.5', text: '007' },
    { amount: '9', status: 'PDNG' },
    { amount: '30', id: 'B-2', batch: [{ amount: '10' }, { amount: '20' }] },
  ];
  expect(read(camt(entries, { version }))).toMatchObject({
    pending: 1,
    lines: [
      {
        ...{ date: '2026-12-08', value_date: '2026-12-07', amount: '120.00', currency: 'EUR' },
        ...{ text: TRANSFER.text, details: '', counterparty: 'Müller', account: IBAN },
        ...{ bank_id: 'B-1', warning: null },
      },
      { amount: '-3.50', text: '007', bank_id: null },
      { amount: '10.00', bank_id: 'B-2/1', batch_total: '30.00', warning: null },
      { amount: '20.00', bank_id: 'B-2/2' },
    ],
  });
});

const FILE = camt([TRANSFER]);

it.each([
  ['a byte-order mark', `\uFEFF${FILE}`],
  ['blank lines first', `\r\n\r\n${FILE}`],
  ['Latin-1', Buffer.from(FILE.replace('UTF-8', 'ISO-8859-1'), 'latin1')],
  ['UTF-16', Buffer.from(`\uFEFF${FILE.replace('UTF-8', 'UTF-16')}`, 'utf16le')],
  ['character references', FILE.replaceAll('ü', '&#252;').replaceAll('ö', '&#xF6;')],
  ['CDATA', FILE.replace('Müller &amp; Söhne INV-1', '<![CDATA[Müller & Söhne INV-1]]>')],
  ['a prefix', FILE.replace(/<(\/?)(?=[A-Z])/g, '<$1c:').replace('xmlns', 'xmlns:c')],
  ['an envelope', FILE.replace('<Document', '<Env><AppHdr/><Document') + '</Env>'],
  ['a time of day', FILE.replace('<Dt>2026-12-08</Dt>', '<DtTm>2026-12-08T23:30:00-08:00</DtTm>')],
  ['five decimals', FILE.replaceAll('120.00', '120.00000')],
  ['its text on two lines', FILE.replace('Söhne ', 'Söhne</Ustrd><Ustrd>')],
])('reads the same with %s', (_, file) => {
  expect(isXml(Buffer.from(file))).toBe(true);
  expect(read(file)).toEqual(read(FILE));
});

it('reads structured references, and what the bank adds where the payer wrote nothing', () => {
  const structured = (content) => `<RmtInf><Strd>${content}</Strd></RmtInf>`;
  expect(
    linesOf(
      { amount: '1', more: structured('<CdtrRefInf><Ref>RF18539007547034</Ref></CdtrRefInf>') },
      { amount: '2', more: structured('<RfrdDocInf><Nb>INV-7</Nb></RfrdDocInf>') },
      { amount: '3', more: '<AddtlTxInf>Wire INV-8</AddtlTxInf>' },
      entryXml({ amount: '4', text: 'Ads' }).replace('NOTPROVIDED', 'INV-9'),
    ),
  ).toMatchObject([
    { text: 'RF18539007547034' },
    { text: 'INV-7' },
    { text: 'Wire INV-8' },
    { text: 'Ads', details: 'INV-9' },
  ]);
});

const charged = (entry: string, amount: string) =>
  entry.replace('<NtryDtls>', `<Chrgs><Rcrd><Amt Ccy="EUR">${amount}</Amt></Rcrd></Chrgs>$&`);

it('gives what arrived of a single transfer, and a batch as it was before the charges', () => {
  const batch = [{ amount: '10' }, { amount: '20' }];
  expect(
    linesOf(
      charged(entryXml({ amount: '85', batch: [{ amount: '100' }] }), '15'),
      charged(entryXml({ amount: '29.5', batch }), '0.5'),
    ),
  ).toMatchObject([
    { amount: '85.00', charges: '15.00' },
    { amount: '10.00' },
    { amount: '20.00' },
  ]);
});

it('keeps a batch whole if its transactions do not give its sum', () => {
  const batch = [
    { amount: '10', text: 'INV-1' },
    { amount: '20', text: 'INV-2' },
  ];
  const unlisted = entryXml({ amount: '9' }).replace(
    '<TxDtls>',
    '<Btch><NbOfTxs>3</NbOfTxs></Btch>$&',
  );
  expect(linesOf({ amount: '31', batch }, unlisted)).toMatchObject([
    { amount: '31.00', text: 'INV-1 INV-2', warning: 'batch' },
    { amount: '9.00', warning: 'batch' },
  ]);
});

it('marks reversals and returns, and keeps their sign', () => {
  const more = '<RtrInf><Rsn><Cd>AC04</Cd></Rsn></RtrInf>';
  expect(linesOf({ amount: '-5', isReversal: true }, { amount: '6', more })).toMatchObject([
    { amount: '-5.00', warning: 'reversal' },
    { amount: '6.00', warning: 'reversal' },
  ]);
});

it('reads several statements, and one that comes twice once', () => {
  const first = statementXml([{ amount: '5' }, { amount: '5' }, TRANSFER]);
  const overlapping = statementXml([TRANSFER], { id: 'S2' });
  const other = statementXml([TRANSFER], { iban: 'DE89370400440532013000' });
  const { lines } = read(documentXml([first, first, overlapping, other]));
  expect(lines.map(({ amount }) => amount)).toEqual(['5.00', '5.00', '120.00', '120.00']);
});

it.each([
  [FILE.slice(0, -40), 'is not whole XML'],
  [FILE.replace('\n', '<!DOCTYPE d [<!ENTITY a "b">]>'), 'has a DOCTYPE'],
  [FILE.replaceAll('BkToCstmrStmt', 'BkToCstmrAcctRpt'), 'is an intraday report (CAMT.052)'],
  ['<html><body>Sign in</body></html>', 'is XML without a statement'],
  [camt([TRANSFER, { amount: '1,50' }]), 'entry 2 has the amount "1,50"'],
  [camt([{ amount: '1.005' }]), 'at most 2 decimals'],
  [camt([{ amount: '1', date: '2026-02-30' }]), 'entry 1 has the date "2026-02-30"'],
  [camt([{ amount: '1', currency: 'EURO' }]), 'entry 1 has the currency "EURO"'],
  [FILE.replace('<CdtDbtInd>CRDT</CdtDbtInd>', ''), 'entry 1 has no CdtDbtInd'],
])('refuses a file whole (%#)', (file, message) => {
  expect(() => read(file)).toThrow(message);
});
