import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

// upgrade.spec.ts then compares the sums with the postings, and the reports with the release's.
it('sums every released posting and invoice', async () => {
  await migrate();
  const accounts = await sql(
    'SELECT advertiser_id, last_posting FROM billing.accounts WHERE last_posting > 0 ORDER BY 1',
  );
  expect(accounts).not.toEqual([]);
  expect(await sql('SELECT * FROM billing.summed_postings ORDER BY 1')).toEqual(accounts);
  expect(await sql('SELECT last_counter FROM billing.summed_invoices')).toEqual(
    await sql(`SELECT max(counter) AS last_counter FROM billing.invoices WHERE kind = 'invoice'`),
  );
});
