import { readdirSync, readFileSync } from 'node:fs';
import { SENTENCES } from '../../apps/console/src/pages/audit/sentences';
import { LEDGER_ACCOUNTS, POSTING_KINDS } from '../../libs/billing/src/ledger/domain/posting';

const read = (path: string) => readFileSync(path, 'utf8');
const missingFrom = (text: string, names: readonly string[]) =>
  names.filter((name) => !text.includes(`\`${name}\``));

const BOOKS = read('docs/finance/books.md');

/** No route fails with these: they are the reason for one refused row, or pass between contexts. */
const NOT_ANSWERED = [
  'currency_mismatch',
  'more_than_owed',
  'nothing_to_restore',
  'number_in_use',
  'opening_conflict',
  'unknown_advertiser',
  'unknown_payment',
];

it('lists every ledger account and kind of posting', () => {
  expect(missingFrom(BOOKS, [...LEDGER_ACCOUNTS, ...POSTING_KINDS])).toEqual([]);
});

it('lists every action of the audit trail', () => {
  const lines = BOOKS.split('## The audit trail')[1].split('\n');
  const missing = missingFrom(BOOKS, Object.keys(SENTENCES)).filter((action) => {
    const [subject, verb] = action.split('.');
    return !lines.some(
      (line) => line.startsWith(`| \`${subject}\``) && line.includes(`\`${verb}\``),
    );
  });
  expect(missing).toEqual([]);
});

it('lists every code of a 409 or a 503', () => {
  const codes = readdirSync('libs', { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.spec)\.ts$/.test(path))
    .flatMap((path) => [
      ...read(`libs/${path}`).matchAll(/new (?:Conflict|Unavailable)Error\(\s*'(\w+)'/g),
    ])
    .map(([, code]) => code);
  expect(codes).toEqual(expect.arrayContaining(['reference_conflict', 'busy']));
  expect(new Set(missingFrom(read('docs/integrate/api.md'), codes))).toEqual(new Set(NOT_ANSWERED));
});
