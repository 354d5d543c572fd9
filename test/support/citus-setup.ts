import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { workersOf } from './citus';

/** Makes `createDatabase` use the cluster at TEST_CITUS_URL, and `startApp` distribute. */
export default async function citusSetup(): Promise<void> {
  const url = process.env.TEST_CITUS_URL;
  if (!url) {
    throw new Error(
      'Set TEST_CITUS_URL to the coordinator of a Citus cluster that may be crashed; see docs/develop/testing.md',
    );
  }
  if ((await workersOf(url)).length < 2)
    throw new Error('The cluster at TEST_CITUS_URL needs at least two workers');
  const dataDir = mkdtempSync(join(tmpdir(), 'adtill-test-'));
  process.once('exit', () => rmSync(dataDir, { recursive: true, force: true }));
  Object.assign(process.env, { TEST_POSTGRES_URL: url, TEST_DATA_DIR: dataDir, TEST_CITUS: 'on' });
}
