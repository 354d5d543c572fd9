import { spawnCli } from '@test/cli';
import { until } from '@test/waiting';
import { useRestoredRelease } from './restored-release';

const { sql, settings, migrate } = useRestoredRelease('format-1');

it('says what a long statement is for, and stops it at Ctrl-C, also in `serve`', async () => {
  await sql(`
    CREATE FUNCTION public.stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_sleep(600); END';
    CREATE TRIGGER stall BEFORE DELETE ON billing.postings EXECUTE FUNCTION public.stall()`);
  const stalled = () =>
    sql(
      `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event = 'PgSleep'`,
    );
  const { child, output, exited } = spawnCli(['serve', '--migrate'], { ...settings(), PORT: '0' });
  try {
    await until(async () => (await stalled()).length === 1);
    await until(() => output.stderr.includes('Migrating: moving postings (step 3 of 18'));
  } finally {
    child.kill('SIGINT');
  }

  expect(await exited).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('adtill: The migration was interrupted'),
  });
  await until(async () => (await stalled()).length === 0);
  await sql('DROP FUNCTION public.stall CASCADE');
  expect(await migrate()).toContain('Applied FillCompactTables');
}, 120_000);
