import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { useFolder } from '@test/importing';
import { rawWordsIn } from '@test/trail-words';
import { record } from './record/record';
import { CHECKOUT } from './releases';

const { folder } = useFolder();

// The recorder throws, and says what to add, if a table stays empty or a route is never called.
it('can record this build as a release', async () => {
  // Tenants have the same tables and routes, and would double the time.
  await record(CHECKOUT, folder, { withTenants: false });

  expect(readdirSync(folder).sort()).toEqual([
    'answers-single.jsonl',
    'archive-single',
    'database.sql',
    'openapi.json',
    'release.json',
  ]);
  // The stand-ins' ports are gone by the time a later build reads these.
  for (const name of readdirSync(folder).filter((name) => name.includes('.')))
    expect(readFileSync(join(folder, name), 'utf8')).not.toMatch(/127\.0\.0\.1:\d/);
  const trail = readFileSync(join(folder, 'answers-single.jsonl'), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter(({ route }) => route === 'GET /api/v1/activity')
    .flatMap(({ answer }) => answer.body.data);
  expect(trail).not.toEqual([]);
  expect(rawWordsIn(trail)).toEqual([]);
}, 300_000);
