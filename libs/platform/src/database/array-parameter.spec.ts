import { toDecimal } from '@adtill/kernel';
import { idText } from '@test/id-texts';
import { createDatabase, type TestDatabase } from '@test/postgres';
import fc from 'fast-check';
import { Client } from 'pg';
import { ArrayParameter } from './array-parameter';
import { packText, unpacked } from './packed-text';
import { sql } from './sql';

let server: TestDatabase;
let client: Client;

beforeAll(async () => {
  server = await createDatabase();
  client = new Client(server.url);
  await client.connect();
});
afterAll(async () => {
  await client.end();
  await server.drop();
});

function arrayParameter(type: string, values: unknown[]) {
  const array = new ArrayParameter(type);
  for (const value of values) array.add(value);
  return array.encode();
}

function asText(value: unknown) {
  if (value instanceof Date) return value.toISOString();
  return typeof value === 'bigint' ? toDecimal(value) : value;
}

const instant = fc.date({
  min: new Date('1899-12-31T00:00:00Z'),
  max: new Date('9999-12-31T00:00:00Z'),
  noInvalidDate: true,
});
const VALUES: Record<string, fc.Arbitrary<unknown>> = {
  boolean: fc.boolean(),
  smallint: fc.integer({ min: -32_768, max: 32_767 }),
  integer: fc.integer(),
  bytea: fc.uint8Array().map((bytes) => Buffer.from(bytes)),
  bigint: fc.oneof(fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n).map(String), fc.maxSafeInteger()),
  numeric: fc.oneof(
    fc.tuple(fc.bigInt(), fc.nat(999_999_999)).map((parts) => parts.join('.')),
    fc.bigInt(),
  ),
  jsonb: fc.record({ text: fc.string() }),
  uuid: fc.uuid(),
  date: instant.map((at) => at.toISOString().slice(0, 10)),
  timestamptz: instant,
  text: fc.oneof(
    fc.string({ unit: 'binary' }).filter((text) => !text.includes('\0')),
    fc.constantFrom('', 'NULL', '{"a",\\}', '测'.repeat(300), '😀'),
  ),
};

it.each(Object.keys(VALUES))('gives PostgreSQL the same %s values as text does', (type) => {
  // Runs of one value, because a repeat is copied and not written again.
  const runs = fc.array(
    fc.tuple(fc.option(VALUES[type]!, { freq: 4 }), fc.integer({ min: 1, max: 9 })),
  );
  return fc.assert(
    fc.asyncProperty(runs, async (drawn) => {
      const values = drawn.flatMap(([value, times]) => Array(times).fill(value));
      const { rows } = await client.query(
        `SELECT unnest($1::${type}[])::text AS written, unnest($2::${type}[])::text AS expected`,
        [arrayParameter(type, values), values.map(asText)],
      );
      expect(rows).toHaveLength(values.length);
      expect(rows.map(({ written }) => written)).toEqual(rows.map(({ expected }) => expected));
    }),
    { seed: 1, numRuns: 60, examples: [[[]], [[[null, 3]]]] },
  );
});

it('packs any text so that SQL unpacks it, alone or in an array', () =>
  fc.assert(
    fc.asyncProperty(fc.array(idText), async (texts) => {
      const query = sql`
        SELECT packed, ${unpacked(sql`packed`)} AS text FROM unnest(${arrayParameter('bytea', texts)}::bytea[]) packed`;
      const { rows } = await client.query(query.render(String));
      expect(rows).toEqual(texts.map((text) => ({ text, packed: packText(text) })));
    }),
  ));

it('packs a UUID into 17 bytes, wherever it stands', () => {
  const uuid = '019bc119-0100-784f-a2c5-4d1b5b731792';
  const texts = [uuid, `key:${uuid}`, `${uuid}:click`];
  expect(texts.map((text) => packText(text).length)).toEqual([17, 21, 23]);
});
