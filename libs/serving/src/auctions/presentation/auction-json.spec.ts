import { parseJson } from '@adtill/platform';
import fc from 'fast-check';
import { readAuctionJson } from './auction-json';
import { CandidateScanner } from './candidate-scanner';

const RUNS = { seed: 1, numRuns: 500 };

function expectSameAsParsed(body: string | Buffer) {
  const outcomeOf = (read: (bytes: Buffer) => unknown) => {
    try {
      return { value: read(Buffer.from(body)) };
    } catch (error) {
      return { refusal: (error as Error).message };
    }
  };
  expect(outcomeOf(readAuctionJson)).toEqual(outcomeOf(parseJson));
}

const plainCandidate = fc.record(
  {
    advertiser_id: fc.uuid(),
    item: fc.stringMatching(/^[\w /:{}[\],-]{0,20}$/),
    quality: fc.oneof(
      fc.double({ min: 1e-6, max: 1, noNaN: true }),
      fc.nat(1e9).map((billionths) => (billionths + 1_000) / 1e9),
      fc.nat(1e14).map((parts) => (parts + 1e9) / 1e14),
    ),
  },
  { requiredKeys: ['item'] },
);
const bodyOf = (candidate: fc.Arbitrary<unknown>) =>
  fc
    .tuple(fc.array(candidate, { minLength: 1 }), fc.constantFrom('', ' ', '\t', '\r\n'))
    .map(([candidates, space]) =>
      JSON.stringify({ visitor: 'Łucja', candidates, slots: 3 }, null, space),
    );

it('scans plain candidates, however they are spaced', () => {
  const property = fc.property(bodyOf(plainCandidate), (body) => {
    const bytes = Buffer.from(body);
    const scanner = new CandidateScanner(bytes, bytes.toString('latin1'), bytes.indexOf('['));
    expect(scanner.list()).toEqual(JSON.parse(body).candidates);
    expectSameAsParsed(body);
  });
  fc.assert(property, RUNS);
});

it('reads any other candidates as JSON.parse does', () => {
  const odd = fc.record({ item: fc.string({ unit: 'binary' }), quality: fc.jsonValue() });
  const anyBody = bodyOf(fc.oneof(plainCandidate, odd, fc.jsonValue()));
  const property = fc.property(anyBody, (body) => expectSameAsParsed(body));
  fc.assert(property, RUNS);
});

it('reads or refuses a damaged body as JSON.parse does', () => {
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('"\\,:{}[].0e- ')), fc.nat(255));
  const inserted = fc.array(byte, { maxLength: 2 });
  const property = fc.property(
    bodyOf(plainCandidate),
    fc.noBias(fc.nat()),
    fc.nat(2),
    inserted,
    (body, at, cut, added) => {
      const bytes = [...Buffer.from(body)];
      bytes.splice(at % bytes.length, cut, ...added);
      expectSameAsParsed(Buffer.from(bytes));
    },
  );
  fc.assert(property, { ...RUNS, numRuns: 5_000 });
});

it.each([
  ['repeated names', `{"candidates":[{${'"item":"a",'.repeat(30_000)}"item":"a"}]}`],
  [
    'candidates and other fields together',
    JSON.stringify({ candidates: Array(2_000).fill({ item: 'a' }), slots: Array(29_000).fill(1) }),
  ],
])('refuses a body with too many values in %s', (_, body) => {
  expect(() => readAuctionJson(Buffer.from(body))).toThrow('at most 30000 JSON values');
});

it.each([
  '{"candidates":[{"item":"a"}],"candidates":[{"item":"b"}]}',
  '{"candidates":[{"item":"a"}],"candidates":null}',
  '{"visitor":{"candidates":[{"item":"a"}]},"candidates":[]}',
  '{"a\\"candidates":[{"item":"a"}]}',
  '[{"candidates":[{"item":"a"}]}]',
  '{"candidates":[{"item":"a","item":"b","quality":0.50}]}',
  '{"candidates":[{"item""quality":1}]}',
  '{"candidates":[{"item":"a","quality":01}]}',
  '{"candidates":[{"item":"a","quality":1.}]}',
  '{"candidates":[{"item":"a","quality":1e-7}]}',
  '{"candidates":[{"item":"a"},]}',
  '{"candidates":[{"item":"a',
  '\ufeff{"candidates":[{"item":"a"}]}',
])('reads or refuses %s as JSON.parse does', (body) => expectSameAsParsed(body));
