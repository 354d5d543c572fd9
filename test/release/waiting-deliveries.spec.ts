import { useRestoredRelease } from './restored-release';

const { sql, migrate } = useRestoredRelease('format-1');

const waiting = () =>
  sql(
    `SELECT next_attempt_at, created_at FROM activity.deliveries WHERE status = 'pending' ORDER BY id`,
  );

it('keeps the wait of a webhook’s message, and makes one that has no time due', async () => {
  const [lost, kept] = await waiting();
  await sql(`
    UPDATE activity.deliveries SET next_attempt_at = NULL
    WHERE webhook_id IN (SELECT id FROM activity.webhooks WHERE NOT enabled)`);
  await migrate();
  expect(kept.next_attempt_at).not.toEqual(kept.created_at);
  expect(await waiting()).toEqual([{ ...lost, next_attempt_at: lost.created_at }, kept]);
});
