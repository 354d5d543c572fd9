import { useArchiveApp } from '@test/archive';
import { IS_ON_CITUS } from '@test/citus';

const { app, open, archive } = useArchiveApp();

const COUNT = 20_000;
const BYTES = IS_ON_CITUS
  ? `CASE WHEN oid IN (SELECT logicalrelid FROM pg_dist_partition) THEN citus_total_relation_size(oid) ELSE pg_total_relation_size(oid) END`
  : 'pg_total_relation_size(oid)';

async function bytesOf(tables: string) {
  const [{ bytes }] = await app.sql(
    `SELECT sum(${BYTES})::int AS bytes FROM pg_class
     WHERE relnamespace = 'billing'::regnamespace AND relkind = 'r' AND relname LIKE $1`,
    [tables],
  );
  return bytes;
}

it('keeps under 60 bytes for an event, refuses each again, and gives its room to new ones', async () => {
  const books = await open();
  const old = await books.clicks(COUNT);
  await books.closeOctober();
  const [empty, full] = [await bytesOf('archive%'), await bytesOf('events')];
  expect(await archive('--events-per-file', '2500')).toMatchObject({ events: COUNT });
  expect(((await bytesOf('archive%')) - empty) / COUNT).toBeLessThan(60);

  const reasons = new Set();
  for (let first = 0; first < COUNT; first += 1_000)
    for (const { reason } of await app.api.send(...old.slice(first, first + 1_000)))
      reasons.add(reason);
  expect([...reasons]).toEqual(['too_old']);

  await books.clicks(COUNT);
  expect(await books.stored()).toBe(COUNT);
  expect(await bytesOf('events')).toBeLessThan(full * 1.2);
});
