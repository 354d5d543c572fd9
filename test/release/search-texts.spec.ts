import { searchTextOf } from '@adtill/kernel';
import { Build } from './build';
import { CHECKOUT, RELEASES } from './releases';
import { startSurroundings, type Surroundings } from './surroundings';

const release = RELEASES.find(({ folder }) => folder === 'format-1')!;
let surroundings: Surroundings;

beforeAll(async () => {
  surroundings = await startSurroundings();
  await surroundings.sql(release.dump(surroundings.receiverOrigin));
});
afterAll(() => surroundings.stop());

it('gives the records of 0.1.0 the search texts that new ones would get', async () => {
  const { sql, settings } = surroundings;
  await sql(`
    INSERT INTO catalog.advertisers
    SELECT gen_random_uuid(), 'Café ΟΔΟΣ ' || n, 'DE', 'EUR', 'UTC', 'É' || n, 1, now(), now()
    FROM generate_series(1, 5001) n`);
  await new Build(CHECKOUT, release.now, settings).run('migrate');

  for (const [fields, from] of [
    ['name, external_id', 'catalog.advertisers'],
    ['name, external_id', 'catalog.campaigns'],
    ['legal_name', 'billing.buyers'],
    ['name', 'activity.actors'],
    [
      `number, buyer ->> 'legalName'`,
      'billing.invoices LEFT JOIN billing.invoice_search_texts ON document_id = id',
    ],
  ]) {
    const rows: any[] = await sql(`SELECT search_text, ARRAY[${fields}] AS fields FROM ${from}`);
    expect(rows.some((row) => row.search_text)).toBe(true);
    expect(rows.map((row) => row.search_text)).toEqual(
      rows.map((row) => searchTextOf(...row.fields)),
    );
  }
}, 60_000);
