import { packText } from '@adtill/platform';
import { idText } from '@test/id-texts';
import { EVENTS, POSTINGS } from '@test/stored';
import fc from 'fast-check';
import { escapeLiteral } from 'pg';
import { Build } from './build';
import { addImpressions, randomIds } from './many-events';
import { CHECKOUT, RELEASES } from './releases';
import { startSurroundings, type Surroundings } from './surroundings';

const release = RELEASES.find(({ folder }) => folder === 'format-1')!;
const oddIds = [...new Set(fc.sample(idText, { numRuns: 300, seed: 1 }))];
let surroundings: Surroundings;

beforeAll(async () => {
  surroundings = await startSurroundings();
  await surroundings.sql(release.dump(surroundings.receiverOrigin));
});
afterAll(() => surroundings.stop());

/** A checksum of the columns that `table` has now, for the rows of any relation. */
async function checksumOf(table: string) {
  const { sql } = surroundings;
  const [{ columns }] = await sql(`
    SELECT string_agg(attname, ', ') AS columns FROM pg_attribute WHERE attrelid = '${table}'::regclass AND attnum > 0`);
  return (rows: string) =>
    sql(`SELECT count(*), sum(hashtextextended(ROW(${columns})::text, 0)) FROM ${rows}`);
}

it('moves every event and posting once, although it is interrupted and then run twice at once', async () => {
  const { sql, settings } = surroundings;
  const build = new Build(CHECKOUT, release.now, settings);
  // More than one step takes, so that the interruption finds some moved.
  await sql(addImpressions(randomIds(130_000)));
  await sql(addImpressions(`SELECT unnest(ARRAY[${oddIds.map(escapeLiteral)}, 'last'])`));
  const ofEvents = await checksumOf('billing.events');
  const ofPostings = await checksumOf('billing.postings');
  const before = [await ofEvents('billing.events'), await ofPostings('billing.postings')];
  const lastEvents = await sql(`
    SELECT campaign_id AS id, max(recorded_at) AS bucket_start, max(recorded_at) AS last_recorded_at
    FROM billing.events GROUP BY 1 ORDER BY 1`);
  await sql(`
    CREATE TRIGGER interruption BEFORE DELETE ON billing.events FOR EACH ROW WHEN (OLD.id = 'last')
    EXECUTE FUNCTION billing.refuse_change()`);

  await expect(build.run('migrate')).rejects.toThrow('append-only');
  expect(await sql('SELECT FROM billing.new_events LIMIT 1')).toHaveLength(1);
  await expect(build.run('verify')).rejects.toThrow('adtill migrate');
  await sql('DROP TRIGGER interruption ON billing.old_events');
  await sql('VACUUM FULL billing.old_events');
  await Promise.all([build.run('migrate'), build.run('migrate')]);

  expect([await ofEvents(EVENTS), await ofPostings(POSTINGS)]).toEqual(before);
  // New events go on from there, even if the clock is now behind it.
  expect(
    await sql(`
      SELECT id, bucket_start, last_recorded_at FROM billing.campaigns WHERE bucket_events > 0 ORDER BY 1`),
  ).toEqual(lastEvents);
  const keys = oddIds.map((id) => `'${packText(id).toString('hex')}'`);
  expect(
    await sql(`SELECT FROM billing.events WHERE encode(packed_id, 'hex') IN (${keys})`),
  ).toHaveLength(oddIds.length);
  expect(await build.run('verify')).toContain('The books agree');
}, 180_000);
