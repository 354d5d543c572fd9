import { readdirSync, readFileSync } from 'node:fs';
import { forHttp } from '@adtill/importing';
import ts from 'typescript';
import { fieldInWords, inScreenWords } from '../../apps/console/src/api/wording';

/** Code whose words no person reads in the console: SQL, the command line, start-up, and the sending of events. */
const NOT_ON_SCREEN =
  /\.spec\.ts|\.cli\.ts|archive-report\.ts|\/(testing|store|command|charging|queue|database|citus|events|telemetry|peers?|config)\/|^serving\//;
const FOR_PROGRAMMERS =
  /[a-z]_[a-z]|[A-Z]_[A-Z]|\b(GET|PUT|POST|PATCH|DELETE) \/|\/api\/|\b(seller|account)\.[a-z]|(^| )--[a-z]|\b(map|set|value|sheet|format)=|Idempotency|If-Match|ETag/;
/** What the console cannot cause: it sends its headers right, imports days and not times, and has no option to clear. */
const ONLY_FOR_PROGRAMS = [
  /must be an ETag|this ETag|`If-Match`|`Idempotency-Key`|format=csv/,
  /no time zone|where clocks went/,
  /^--clear-empty/,
  /^DATABASE_REPLICA_URL/,
];

/** Every sentence in a file, with an X for each value, but for those that describe the API or an option. */
function sentencesIn(path: string): string[] {
  const sentences: string[] = [];
  const visit = (node: ts.Node) => {
    const isDescription = ts.isPropertyAssignment(node) && node.name.getText() === 'description';
    if (ts.isDecorator(node) || ts.isTaggedTemplateExpression(node) || isDescription) return;
    if (ts.isStringLiteralLike(node)) sentences.push(node.text);
    if (ts.isTemplateExpression(node))
      sentences.push(
        [node.head, ...node.templateSpans.map((span) => span.literal)]
          .map(({ text }) => text)
          .join('X'),
      );
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true));
  return sentences.filter((text) => /[a-z] \S+ \S/.test(text));
}

it('has the screen’s words for every message of the server', () => {
  const files = readdirSync('libs', { recursive: true, encoding: 'utf8' }).filter(
    (path) => path.endsWith('.ts') && !NOT_ON_SCREEN.test(path),
  );
  const messages = files.flatMap((path) => sentencesIn(`libs/${path}`));
  expect(messages.filter((text) => FOR_PROGRAMMERS.test(text)).length).toBeGreaterThan(50);
  const left = messages
    .filter((text) => !ONLY_FOR_PROGRAMS.some((pattern) => pattern.test(text)))
    .map((text) => inScreenWords(forHttp(text)))
    .filter((text) => FOR_PROGRAMMERS.test(text));
  expect(left).toEqual([]);
});

it.each([
  [
    'budget_total cannot be less than the 5.00 already spent',
    'total budget cannot be less than the 5.00 already spent',
  ],
  ['must not be before starts_on, 2026-11-03', 'must not be before first day, 2026-11-03'],
  [
    'Set seller.contact.name and account.endpoint, and download it again.',
    'Set the seller’s contact name and the advertiser’s e-invoice address, and download it again.',
  ],
  [
    'The column "budget_total" is not ada_l@example.com',
    'The column "budget_total" is not ada_l@example.com',
  ],
  ['Only 1500000.00 IDR of -0.0015 EUR', 'Only IDR\u00a01,500,000.00 of −€0.0015'],
  ['"5 EUR" at 1 USD = 0.9 EUR for 2 PDF', '"5 EUR" at 1 USD = 0.9 EUR for 2 PDF'],
  ['must not be before from', 'must not be before “From”'],
  ['INV_2026 was cancelled', 'INV_2026 was cancelled'],
])('words “%s”, and leaves people’s own text alone', (message, words) => {
  expect(inScreenWords(message)).toBe(words);
});

it('names a field that is in a list or an address', () => {
  expect(['parts.0.converted_amount', 'address.postal_code', ''].map(fieldInWords)).toEqual([
    'parts amount to book',
    'address postal code',
    '',
  ]);
});
