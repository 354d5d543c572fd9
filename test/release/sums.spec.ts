import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

// upgrade.spec.ts compares each sum with its postings, and the reports with the release's.
it('sums every released posting and invoice, over several steps', async () => {
  await sql(`
    WITH model AS (SELECT * FROM billing.postings WHERE kind = 'charge' LIMIT 1),
    grown AS (
      UPDATE billing.accounts a SET last_posting = last_posting + 110000 FROM model
      WHERE a.advertiser_id = model.advertiser_id RETURNING last_posting)
    INSERT INTO billing.postings SELECT copied.* FROM model, grown, generate_series(0, 109999) back,
      jsonb_populate_record(NULL::billing.postings, to_jsonb(model) || jsonb_build_object('number', last_posting - back)) copied`);
  await migrate();
  for (const sums of ['account_sums', 'charge_sums']) {
    const ofKind = sums === 'charge_sums' ? 'other_kind IS NULL' : 'true';
    expect(
      await sql(`SELECT trim_scale(sum(receivable)) FROM billing.${sums} WHERE span = 'month'`),
    ).toEqual(
      await sql(`SELECT trim_scale(sum(receivable)) FROM billing.postings WHERE ${ofKind}`),
    );
  }
  const accounts = await sql(
    'SELECT advertiser_id, last_posting FROM billing.accounts WHERE last_posting > 0 ORDER BY 1',
  );
  expect(accounts).not.toEqual([]);
  expect(await sql('SELECT * FROM billing.summed_postings ORDER BY 1')).toEqual(accounts);
  expect(await sql('SELECT last_counter FROM billing.summed_invoices')).toEqual(
    await sql(`SELECT max(counter) AS last_counter FROM billing.invoices WHERE kind = 'invoice'`),
  );
}, 120_000);
