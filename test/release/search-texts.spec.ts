import { searchTextOf } from '@adtill/kernel';
import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

it('gives the records of 0.1.0 the search texts that new ones would get', async () => {
  await sql(`
    INSERT INTO catalog.advertisers
    SELECT gen_random_uuid(), 'Café ΟΔΟΣ ' || n, 'DE', 'EUR', 'UTC', 'É' || n, 1, now(), now()
    FROM generate_series(1, 5001) n`);
  await migrate();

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
